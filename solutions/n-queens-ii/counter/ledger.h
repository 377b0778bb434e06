#pragma once

#include <cstddef>
#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "plan.h"

namespace nqueens {

/// How far a count has come. Jobs start in order, so this stays small however many there are.
struct Progress {
    std::size_t started = 0;           ///< The jobs below this have been handed out.
    std::set<std::size_t> unfinished;  ///< Those of them that have no result yet.
    Count count = 0;                   ///< The sum of the results.

    bool operator==(const Progress&) const = default;
};

/// Hands out a plan's jobs on demand and adds up their results. Any thread may call it.
class Ledger {
public:
    /// Carries on from `progress`, whose unfinished jobs are handed out again.
    explicit Ledger(const Plan& plan, Progress progress = {});

    const Plan& plan() const { return plan_; }

    /// The index of a job to do, unless none is left or the ledger is closed.
    std::optional<std::size_t> take();

    void finish(std::size_t job, Count count);

    /// Hands out no more jobs.
    void close();

    Progress progress() const;

    /// From 0 to 1, by the plan's guess at each job's cost.
    double fraction_done() const;

private:
    const Plan& plan_;
    mutable std::mutex mutex_;
    Progress progress_;
    std::vector<std::size_t> to_redo_;
    bool closed_ = false;
    double total_cost_ = 0;
    double finished_cost_ = 0;
};

}  // namespace nqueens
