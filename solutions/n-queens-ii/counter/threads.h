#pragma once

#include "kernel.h"
#include "ledger.h"
#include "plan.h"

namespace nqueens {

/// The number of processors that this process may use.
int available_threads();

/// Does all the jobs that the ledger hands out, on that many threads, the caller's among them.
/// If one throws, the others stop after their current job and the exception is passed on.
void work_on_threads(Ledger& ledger, Kernel kernel, int threads);

/// The plan's share of the solutions, which is all of them unless it is one shard of several.
Count count_solutions(const Plan& plan, Kernel kernel, int threads);

}  // namespace nqueens
