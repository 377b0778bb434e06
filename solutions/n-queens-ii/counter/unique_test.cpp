#include "unique.h"

#include <gtest/gtest.h>

#include "known_counts.h"

namespace nqueens {
namespace {

TEST(Unique, MatchesTheKnownValues) {
    for (int n = 1; n < std::ssize(known_counts); ++n) {
        EXPECT_EQ(count_unique(Board(n), known_counts[n]), known_unique_counts[n]) << n;
    }
}

}  // namespace
}  // namespace nqueens
