#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/session.h"
#include "judge/workshop.h"
#include "model/case.h"

namespace judge {

/// Gives every case an expected answer: its own, else the stored one for that input, else the
/// reference solution's. Throws, blaming no user's solution, if there is none to be had.
void supply_answers(std::vector<Case>& cases, const Problem& problem, Workshop& workshop,
                    const Limits& limits);

/// If the stored cases or the reference solution give `test` another answer: a remark on that.
std::optional<std::string> doubt_about(const Case& test, const Problem& problem, Workshop& workshop,
                                       const Limits& limits);

}  // namespace judge
