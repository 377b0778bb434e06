#pragma once

#include <optional>
#include <string>

#include "judge/result.h"
#include "model/catalogue.h"
#include "toolchain/source.h"

// Which problem a file is meant for.

namespace judge {

/// The problem whose method `file` defines. If there are several, or none, its name decides.
/// Throws, asking for --problem, if that does not settle it.
const Problem& recognise_problem(const Catalogue& catalogue, const fs::path& file,
                                 const Language& language);

/// If `source` lacks the method of the solution's problem: that, and what it has instead.
std::optional<std::string> missing_method(const Catalogue& catalogue, const Solution& solution,
                                          const Source& source);

}  // namespace judge
