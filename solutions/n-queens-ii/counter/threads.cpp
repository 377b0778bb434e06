#include "threads.h"

#include <sched.h>

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

#include "job_counter.h"

namespace nqueens {

int available_threads() {
    // Slurm and taskset narrow the affinity mask, which hardware_concurrency ignores.
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
    return std::max(1U, std::thread::hardware_concurrency());
}

void work_on_threads(Ledger& ledger, Kernel kernel, int threads) {
    JobCounter counter(ledger.plan().board(), kernel);
    const auto work = [&] {
        try {
            while (const auto job = ledger.take()) {
                ledger.finish(*job, counter.count(ledger.plan().job(*job)));
            }
        } catch (...) {
            ledger.close();
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < threads; ++thread) {
        // A thread that the system refuses is deferred, and later finds no job left.
        others.push_back(std::async(std::launch::async | std::launch::deferred, work));
    }
    work();
    for (std::future<void>& other : others) {
        other.get();
    }
}

Count count_solutions(const Plan& plan, Kernel kernel, int threads) {
    Ledger ledger(plan);
    work_on_threads(ledger, kernel, threads);
    return ledger.progress().count;
}

}  // namespace nqueens
