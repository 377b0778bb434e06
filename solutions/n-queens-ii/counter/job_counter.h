#pragma once

#include <memory>
#include <mutex>

#include "kernel.h"
#include "plan.h"
#include "strip.h"

namespace nqueens {

/// Counts jobs, for any number of threads at once. It keeps the placements of the latest odd rows,
/// so jobs are quickest in the plan's order.
class JobCounter {
public:
    JobCounter(const Board& board, Kernel kernel) : board_(board), kernel_(kernel) {}

    /// The sum of the weights (see symmetry.h) of the job's solutions.
    Count count(const Job& job);

private:
    std::shared_ptr<Strip> strip_for(const Job& job);

    Board board_;
    Kernel kernel_;
    std::mutex mutex_;
    std::shared_ptr<Strip> latest_;
};

}  // namespace nqueens
