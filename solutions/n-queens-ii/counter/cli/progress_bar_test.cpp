#include "cli/progress_bar.h"

#include <gtest/gtest.h>

namespace nqueens {
namespace {

using namespace std::chrono_literals;

TEST(ProgressBar, ShowsTheTimeLeftInTwoUnits) {
    EXPECT_EQ(progress_bar(0.5, 0, 7s), "[##########----------]  50%  7s left");
    EXPECT_EQ(progress_bar(0.25, 0, 61s), "[#####---------------]  25%  3m 03s left");
    EXPECT_EQ(progress_bar(0.5, 0, 125min), "[##########----------]  50%  2h 05m left");
    EXPECT_EQ(progress_bar(0.5, 0, 49h), "[##########----------]  50%  2d 01h left");
    EXPECT_EQ(progress_bar(1, 0, 1s), "[####################] 100%  0s left");
}

TEST(ProgressBar, TakesItsPaceFromThisRunAlone) {
    EXPECT_EQ(progress_bar(0.75, 0.5, 10s), "[###############-----]  75%  10s left");
    EXPECT_EQ(progress_bar(0.5, 0.5, 10s), "[##########----------]  50%  estimating the time left");
}

}  // namespace
}  // namespace nqueens
