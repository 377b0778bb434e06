#include "judge/timing.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Timing, OneDisturbedRunMovesNeitherMedianNorSpread) {
    const auto timing = Timing::of(
        {Nanoseconds(110), Nanoseconds(9000), Nanoseconds(90), Nanoseconds(100), Nanoseconds(95)},
        8);
    EXPECT_EQ(timing.runs, 5);
    EXPECT_EQ(timing.median.count(), 100);
    EXPECT_EQ(timing.min.count(), 90);
    EXPECT_EQ(timing.max.count(), 9000);
    EXPECT_DOUBLE_EQ(timing.spread, 0.1);
}

}  // namespace
}  // namespace judge
