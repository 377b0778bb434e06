#include "ledger.h"

#include <gtest/gtest.h>

namespace nqueens {
namespace {

TEST(Ledger, RecordsJobsThatFinishOutOfOrder) {
    const Plan plan{Board(10)};
    Ledger ledger(plan);
    EXPECT_EQ(ledger.take(), 0);
    EXPECT_EQ(ledger.take(), 1);
    EXPECT_EQ(ledger.take(), 2);
    ledger.finish(1, 40);
    EXPECT_EQ(ledger.progress(), (Progress{3, {0, 2}, 40}));
}

TEST(Ledger, ResumesWithTheUnfinishedJobs) {
    const Plan plan{Board(10)};
    Ledger ledger(plan, {3, {0, 2}, 40});
    EXPECT_GT(ledger.fraction_done(), 0);
    EXPECT_EQ(ledger.take(), 0);
    EXPECT_EQ(ledger.progress(), (Progress{3, {0, 2}, 40}));
    EXPECT_EQ(ledger.take(), 2);
    EXPECT_EQ(ledger.take(), 3);
}

TEST(Ledger, FractionRisesFromZeroToOne) {
    const Plan plan{Board(10)};
    Ledger ledger(plan);
    EXPECT_EQ(ledger.fraction_done(), 0);
    while (const auto job = ledger.take()) {
        const double before = ledger.fraction_done();
        ledger.finish(*job, 0);
        EXPECT_GT(ledger.fraction_done(), before);
    }
    EXPECT_DOUBLE_EQ(ledger.fraction_done(), 1);
}

TEST(Ledger, HandsOutNothingOnceClosed) {
    const Plan plan{Board(10)};
    Ledger ledger(plan, {1, {0}, 0});
    ledger.close();
    EXPECT_EQ(ledger.take(), std::nullopt);
}

}  // namespace
}  // namespace nqueens
