// For tests only: a search that shares nothing with the counter but the Board.
#pragma once

#include <bit>
#include <cstdlib>
#include <vector>

#include "board.h"

namespace nqueens {

/// The column of each row's queen.
using Solution = std::vector<int>;

/// Calls `visit` with each solution that keeps to `allowed`, the columns for each row, for as long
/// as it returns true. The row with the fewest free squares goes first.
template <class Visit>
bool for_each_solution(const std::vector<Lines>& allowed, Visit visit, Solution queens = {}) {
    const int n = allowed.size();
    queens.resize(n, -1);
    int row = -1;
    for (int other = 0; other < n; ++other) {
        if (queens[other] < 0 &&
            (row < 0 || std::popcount(allowed[other]) < std::popcount(allowed[row]))) {
            row = other;
        }
    }
    if (row < 0) {
        return visit(queens);
    }
    for (Lines free = allowed[row]; free != 0; free &= free - 1) {
        queens[row] = std::countr_zero(free);
        const Lines queen = Lines{1} << queens[row];
        std::vector<Lines> rest = allowed;
        for (int other = 0; other < n; ++other) {
            const int distance = std::abs(other - row);
            rest[other] &= ~(queen | queen << distance | queen >> distance);
        }
        if (!for_each_solution(rest, visit, queens)) {
            return false;
        }
    }
    return true;
}

inline Solution first_solution(int n) {
    Solution first;
    for_each_solution(std::vector(n, Board(n).lines()), [&](const Solution& solution) {
        first = solution;
        return false;
    });
    return first;
}

}  // namespace nqueens
