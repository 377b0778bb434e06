#include "plan.h"

#include <gtest/gtest.h>

#include <bit>
#include <stdexcept>

#include "known_counts.h"
#include "symmetry.h"
#include "threads.h"

namespace nqueens {
namespace {

Count binomial(int n, int k) {
    return k == 0 ? 1 : binomial(n - 1, k - 1) * n / k;
}

TEST(Plan, CoversEveryChoiceOfDarkRowsOnce) {
    for (const int n : {1, 2, 3, 4, 19, 20, 21, 22, 25, max_n}) {
        const Plan plan{Board(n)};
        Count weights = 0;
        for (std::size_t index = 0; index < plan.size(); ++index) {
            const Job job = plan.job(index);
            for (const Lines odd_rows : job.odd_rows) {
                weights += row_weight(plan.board(), job.even_rows, odd_rows);
            }
        }
        EXPECT_EQ(weights, binomial(n, n / 2)) << n;  // By Vandermonde's identity.
    }
}

TEST(Plan, ShardsAddUpToTheCount) {
    for (const int n : {1, 11, 12}) {
        for (const std::size_t shards : {1, 2, 3, 7, 100}) {
            Count total = 0;
            for (std::size_t number = 1; number <= shards; ++number) {
                total += count_solutions(Plan(Board(n), {number, shards}), find_kernel("auto"), 1);
            }
            EXPECT_EQ(total, known_counts[n]) << n << " in " << shards;
        }
    }
}

TEST(Plan, ShardsAreEven) {
    const std::size_t shards = 8;
    for (std::size_t number = 1; number <= shards; ++number) {
        const Count share =
            count_solutions(Plan(Board(17), {number, shards}), find_kernel("auto"), 1);
        EXPECT_NEAR(static_cast<double>(share) * shards / known_counts[17], 1, 0.15) << number;
    }
}

TEST(Plan, RefusesAShardThatDoesNotExist) {
    EXPECT_THROW(Plan(Board(8), {0, 2}), std::invalid_argument);
    EXPECT_THROW(Plan(Board(8), {3, 2}), std::invalid_argument);
}

}  // namespace
}  // namespace nqueens
