#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "judge/result.h"
#include "judge/session.h"
#include "toolchain/program.h"

namespace judge {

/// Runs `test` and checks its answer. `test.expected` must be set.
Outcome judge_case(Session& session, const Solution& solution, const Case& test,
                   std::size_t calls = 1);

/// Runs the cases in order in one process, as LeetCode does, until one fails, and explains that
/// failure. The result points into `cases`.
Result judge_cases(const Solution& solution, const Program& program, const std::vector<Case>& cases,
                   const Limits& limits);

/// The result for a solution that never got as far as a case.
Result without_running(const Solution& solution, const std::vector<Case>& cases, Verdict verdict,
                       std::string message);

}  // namespace judge
