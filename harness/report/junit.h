#pragma once

#include <string>
#include <vector>

#include "judge/result.h"

namespace judge {

/// JUnit XML for CI servers: one test for each solution, with the diagnosis as its failure.
std::string results_junit(const std::vector<Result>& results, const fs::path& pages);

}  // namespace judge
