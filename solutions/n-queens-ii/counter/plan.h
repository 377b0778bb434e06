#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "board.h"

namespace nqueens {

/// The solutions whose dark queens stand in exactly these even rows and in one of these sets of odd
/// rows. The sets have one size and come in the order of `ranked_choices`.
struct Job {
    Lines even_rows;
    std::span<const Lines> odd_rows;
};

/// One of `count` parts of the work, numbered from 1.
struct Shard {
    std::size_t number = 1;
    std::size_t count = 1;

    bool operator==(const Shard&) const = default;
};

/// Splits a count into jobs, in the same way on every machine. Consecutive jobs share their odd
/// rows and cost about the same, so a shard that takes every K-th job gets an even share.
class Plan {
public:
    /// Throws std::invalid_argument if there is no such shard.
    explicit Plan(const Board& board, Shard shard = {});

    const Board& board() const { return board_; }
    Shard shard() const { return shard_; }

    /// The number of jobs in this shard, which may be none.
    std::size_t size() const;

    /// The job is valid for as long as the plan is.
    Job job(std::size_t index) const;

    /// A guess at the job's time, to be compared with other jobs'.
    double cost(std::size_t index) const;

private:
    /// A strip is the jobs that share their odd rows.
    struct StripJobs {
        std::size_t first_job;
        std::vector<Lines> odd_rows;
        double job_cost;
    };

    void add_strips(int odd_queens);
    std::size_t in_whole_plan(std::size_t index) const;
    const StripJobs& strip_of(std::size_t index) const;

    Board board_;
    Shard shard_;
    std::vector<StripJobs> strips_;
    std::vector<Lines> even_rows_;  ///< For each job of all the shards.
};

}  // namespace nqueens
