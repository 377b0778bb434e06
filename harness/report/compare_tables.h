#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/timing.h"
#include "report/table.h"

namespace judge {

/// The solution's label, with its language if the comparison has several.
std::string contender_name(const Comparison& comparison, const Contender& contender);

/// How many of the inputs, from the first, are worth showing: no solution got to the others.
std::size_t inputs_reached(const Comparison& comparison);

/// The median of each solution on inputs `first` to `last`, exclusive.
Table medians_table(const Comparison& comparison, std::size_t first, std::size_t last);

/// Median, spread, ratio and memory on the deciding input, fastest first.
Table ranking_table(const Comparison& comparison);

/// Why each solution that failed did so. `comparisons_text` includes it.
std::string failures_text(const Comparison& comparison, const Terminal& terminal);

std::string comparisons_text(const std::vector<Comparison>& comparisons, const Terminal& terminal);
std::string comparisons_markdown(const std::vector<Comparison>& comparisons);

}  // namespace judge
