#include "threads.h"

#include <gtest/gtest.h>

#include <future>
#include <new>
#include <thread>

#include "known_counts.h"

namespace nqueens {
namespace {

TEST(Count, MatchesTheKnownValuesOnEveryInstructionSet) {
    for (const Kernel& kernel : available_kernels()) {
        for (int n = 1; n <= 17; ++n) {
            EXPECT_EQ(count_solutions(Plan(Board(n)), kernel, 1), known_counts[n])
                << kernel.isa << ", n = " << n;
        }
    }
}

TEST(Threads, AnyNumberGivesTheSameCount) {
    for (const int n : {4, 13, 14}) {
        for (const int threads : {2, 3, 16}) {
            EXPECT_EQ(count_solutions(Plan(Board(n)), find_kernel("auto"), threads),
                      known_counts[n]);
        }
    }
}

TEST(Threads, ProgressSeenAtAnyMomentResumesToTheSameCount) {
    const Plan plan{Board(14)};
    const Kernel kernel = find_kernel("auto");
    Ledger ledger(plan);
    auto working = std::async(std::launch::async, [&] { work_on_threads(ledger, kernel, 4); });
    while (ledger.fraction_done() < 0.3) {
        std::this_thread::yield();
    }
    Ledger resumed(plan, ledger.progress());
    ledger.close();
    working.get();

    work_on_threads(resumed, kernel, 2);
    EXPECT_EQ(resumed.progress().count, known_counts[14]);
}

TEST(Threads, AFailureStopsTheCountAndLosesNoJob) {
    const Plan plan{Board(12)};
    Kernel failing = find_kernel("auto");
    failing.combine = [](const Window&, Table, Table) -> Count { throw std::bad_alloc(); };
    Ledger ledger(plan);
    EXPECT_THROW(work_on_threads(ledger, failing, 3), std::bad_alloc);
    EXPECT_LE(ledger.progress().started, 3);
    EXPECT_EQ(ledger.progress().unfinished.size(), ledger.progress().started);
}

}  // namespace
}  // namespace nqueens
