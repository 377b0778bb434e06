// For tests and benchmarks only: OEIS A000170 and A002562, indexed by n.
#pragma once

#include <array>

#include "board.h"

namespace nqueens {

inline constexpr std::array<Count, 21> known_counts = {
    1,    1,     0,     0,      2,       10,       4,        40,        92,         352,        724,
    2680, 14200, 73712, 365596, 2279184, 14772512, 95815104, 666090624, 4968057848, 39029188884};

inline constexpr std::array<Count, 21> known_unique_counts = {
    1,   1,    0,    0,     1,      2,       1,        6,        12,        46,        92,
    341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591, 621012754, 4878666808};

}  // namespace nqueens
