#include "kits/queens/counts.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <vector>

namespace judge::queens {
namespace {

/// The census walks all n! placements, so it is taken only for small boards.
constexpr std::size_t max_census_size = 9;

/// The column of the queen in each row.
using Placement = std::vector<int>;

/// What a search would count on this board if it made one of the usual mistakes.
struct Census {
    std::int64_t permutations = 0;
    std::int64_t one_diagonal = 0;
    std::int64_t from_middle = 0;
    std::int64_t up_to_symmetry = 0;
};

bool clear_along(const Placement& queens, int slope) {
    unsigned taken = 0;
    for (int row = 0; row < std::ssize(queens); ++row) {
        const unsigned line = 1U << (queens[row] + slope * row + max_census_size);
        if ((taken & line) != 0) {
            return false;
        }
        taken |= line;
    }
    return true;
}

/// The least of a placement's eight rotations and mirror images.
Placement canonical(Placement queens) {
    Placement least = queens;
    for (int turn = 0; turn < 4; ++turn) {
        Placement transposed(queens.size());
        for (int row = 0; row < std::ssize(queens); ++row) {
            transposed[queens[row]] = row;
        }
        queens.assign(transposed.rbegin(), transposed.rend());
        least = std::min({least, transposed, queens});
    }
    return least;
}

Census take_census(std::size_t n) {
    Census census;
    std::set<Placement> classes;
    Placement queens(n);
    std::iota(queens.begin(), queens.end(), 0);
    do {
        ++census.permutations;
        const bool is_half_clear = clear_along(queens, 1);
        census.one_diagonal += is_half_clear ? 1 : 0;
        if (is_half_clear && clear_along(queens, -1)) {
            census.from_middle += 2 * queens.front() + 1 == std::ssize(queens) ? 1 : 0;
            classes.insert(canonical(queens));
        }
    } while (std::ranges::next_permutation(queens).found);
    census.up_to_symmetry = std::ssize(classes);
    return census;
}

std::string pattern_in(std::size_t n, std::int64_t expected, std::int64_t actual) {
    if (actual == 0) {
        return "No board was counted. Is the base case reached, is its count returned, and is "
               "each queen taken back after its branch?";
    }
    const bool is_half = expected % 2 == 0 && actual == expected / 2;
    if (n <= max_census_size && actual > 0) {
        const Census census = take_census(n);
        if (actual == census.up_to_symmetry) {
            return fmt::format(
                "That is the count up to symmetry{}. Mirror images and rotations "
                "count separately.",
                is_half ? ", and also half of the answer" : "");
        }
        if (actual == expected + census.from_middle) {
            return "That is what doubling the middle column gives. On an odd board it is its own "
                   "mirror image, and counts once.";
        }
        if (actual == expected - census.from_middle) {
            return "That is the count without the boards whose first queen is in the middle "
                   "column.";
        }
        if (actual == census.permutations) {
            return "That is n!, the count when columns are checked but diagonals are not.";
        }
        if (actual == census.one_diagonal) {
            return "That is the count when only one of the two diagonals is checked.";
        }
    }
    if (is_half) {
        return "That is exactly half. Are mirror images left out?";
    }
    return actual % 2 == 0 && actual / 2 == expected
               ? "That is exactly double. Is each board counted twice?"
               : "";
}

}  // namespace

std::string explain_count(std::size_t n, std::int64_t expected, std::int64_t actual) {
    const auto pattern = pattern_in(n, expected, actual);
    return fmt::format("Expected {}, but got {}.{}{}", expected, actual,
                       pattern.empty() ? "" : "\n", pattern);
}

}  // namespace judge::queens
