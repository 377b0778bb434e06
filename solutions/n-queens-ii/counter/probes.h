// The side of a join that is taken one placement at a time.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "quarter.h"

namespace nqueens {

/// Which of the longest diagonals a placement takes.
using LongDiagonals = std::uint16_t;
inline constexpr int long_diagonal_count = 16;

inline LongDiagonals long_diagonals(Diagonals diagonals) {
    return diagonals >> (64 - long_diagonal_count);
}

/// A placement as look-ups in the kernel's table, two queens to each.
struct Probe {
    /// The distance between the table's entries, in 64-bit words.
    static constexpr int stride = 8;

    std::array<std::uint16_t, max_side / 2> look_ups;  ///< Each an entry times `stride`.
    LongDiagonals long_diagonals;
};

/// The placements of one quarter.
struct Probes {
    int side = 0;    ///< The number of columns in the quarter.
    int queens = 0;  ///< The number of rows in use.

    /// For each square of those rows, in reading order, the bits of its diagonals in `Diagonals`.
    std::vector<std::array<std::uint8_t, 2>> diagonal_bits;

    Piles<Probe> by_column_set;

    /// The number of look-ups in use. Where queens run out, the missing ones count as column 0.
    int pairs() const { return queens == 0 ? 1 : (queens + 1) / 2; }

    /// The table's entry for two queens in a pair of rows, given their columns in the quarter.
    int entry(int pair, int first, int second) const {
        return (pair * side + second) * side + first;
    }
};

Probes make_probes(const Board& board, Lines rows, const ColumnSets& column_sets);

}  // namespace nqueens
