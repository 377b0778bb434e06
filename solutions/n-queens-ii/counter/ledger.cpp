#include "ledger.h"

#include <algorithm>
#include <utility>

namespace nqueens {

Ledger::Ledger(const Plan& plan, Progress progress)
    : plan_(plan),
      progress_(std::move(progress)),
      to_redo_(progress_.unfinished.rbegin(), progress_.unfinished.rend()) {
    for (std::size_t job = 0; job < plan.size(); ++job) {
        const double cost = plan.cost(job);
        total_cost_ += cost;
        if (job < progress_.started && !progress_.unfinished.contains(job)) {
            finished_cost_ += cost;
        }
    }
}

std::optional<std::size_t> Ledger::take() {
    const std::scoped_lock lock(mutex_);
    if (closed_) {
        return std::nullopt;
    }
    if (!to_redo_.empty()) {
        const std::size_t job = to_redo_.back();
        to_redo_.pop_back();
        return job;
    }
    if (progress_.started == plan_.size()) {
        return std::nullopt;
    }
    progress_.unfinished.insert(progress_.started);
    return progress_.started++;
}

void Ledger::finish(std::size_t job, Count count) {
    const std::scoped_lock lock(mutex_);
    progress_.unfinished.erase(job);
    progress_.count += count;
    finished_cost_ += plan_.cost(job);
}

void Ledger::close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
}

Progress Ledger::progress() const {
    const std::scoped_lock lock(mutex_);
    return progress_;
}

double Ledger::fraction_done() const {
    const std::scoped_lock lock(mutex_);
    return total_cost_ > 0 ? std::min(finished_cost_ / total_cost_, 1.0) : 1.0;
}

}  // namespace nqueens
