#include "judge/checker.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>

namespace judge {
namespace {

using Rows = std::vector<std::vector<int>>;

/// Few and small, so that equal and nearly equal answers both come up often.
Rows random_rows() {
    Rows rows(*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, 4)));
    for (auto& row : rows) {
        row = *rc::gen::element(std::vector<int>{}, std::vector{1, 2}, std::vector{2, 1});
    }
    return rows;
}

RC_GTEST_PROP(Checker, ExactAndUnorderedAgreeWithTheNaiveModel, ()) {
    const Rows expected = random_rows();
    Rows actual = *rc::gen::arbitrary<bool>() ? expected : random_rows();
    std::ranges::next_permutation(actual);
    RC_ASSERT(!first_difference(expected, actual, Checker::exact) == (expected == actual));
    RC_ASSERT(!first_difference(expected, actual, Checker::unordered) ==
              std::ranges::is_permutation(expected, actual));
}

RC_GTEST_PROP(Checker, FloatAgreesWithTheNaiveModel, ()) {
    const double expected = std::ldexp(*rc::gen::inRange(-99, 100), *rc::gen::inRange(-30, 30));
    const double actual =
        expected + std::ldexp(*rc::gen::element(-1, 1), *rc::gen::inRange(-30, 10));
    const double error = std::abs(actual - expected);
    RC_ASSERT(!first_difference(expected, actual, Checker::approximate) ==
              (error <= 1e-5 || error / std::abs(expected) <= 1e-5));
}

TEST(Checker, NotANumberNeverPasses) {
    for (const auto checker : {Checker::exact, Checker::approximate, Checker::unordered}) {
        EXPECT_TRUE(first_difference(Json::array({1.0}), Json::array({NAN}), checker));
    }
}

TEST(Checker, SaysWhereTheFirstDifferenceIs) {
    EXPECT_EQ(first_difference(2, 3, Checker::exact), "Expected 2, but got 3.");
    EXPECT_EQ(first_difference(Rows{{1}, {2, 3}}, Rows{{1}, {2, 4}}, Checker::exact),
              "At item [1][1]: expected 3, but got 4.");
    EXPECT_EQ(first_difference({1, 2}, Json::array({1}), Checker::exact),
              "Expected 2 items, but got 1. The first missing one is 2.");
    EXPECT_EQ(first_difference({1, 2}, {1, 1}, Checker::unordered),
              "Item [1], 1, comes once too often.");
    EXPECT_EQ(
        first_difference(std::string(100, 'a') + "b", std::string(100, 'a') + "c", Checker::exact),
        R"(After 100 equal bytes, expected "b", but got "c".)");
}

}  // namespace
}  // namespace judge
