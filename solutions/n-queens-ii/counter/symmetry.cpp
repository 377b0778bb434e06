#include "symmetry.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace nqueens {
namespace {

/// Of a solution and its image under one symmetry, the one with the smaller key counts for both.
template <class Key>
int pair_weight(const Key& own, const Key& image) {
    if (own == image) {
        return 1;
    }
    return own < image ? 2 : 0;
}

/// On an odd board a mirror keeps each line's parity and each square's colour. On an even board it
/// swaps them.
bool is_odd(const Board& board) {
    return board.n() % 2 == 1;
}

/// The least of the sets that mirrors can turn these lines of one parity into.
Lines rank(const Board& board, Lines lines) {
    if (is_odd(board)) {
        return std::min(lines, board.mirrored(lines));
    }
    const Lines even = (lines | board.mirrored(lines)) & board.lines(Parity::even);
    return std::min(even, board.others(even, Parity::even));
}

}  // namespace

std::vector<Lines> ranked_choices(const Board& board, Parity parity, int size) {
    std::vector<Lines> choices = board.choices(parity, size);
    std::ranges::sort(choices, {}, [&](Lines set) { return std::pair(rank(board, set), set); });
    return choices;
}

int row_weight(const Board& board, Lines even_rows, Lines odd_rows) {
    if (is_odd(board)) {
        return pair_weight(odd_rows, board.mirrored(odd_rows));
    }
    // A half turn swaps the even rows with the odd ones; a mirror, the dark rows with the light.
    const auto fewest_first = [](Lines rows) { return std::pair(std::popcount(rows), rows); };
    return pair_weight(rank(board, even_rows), rank(board, odd_rows)) *
           pair_weight(fewest_first(odd_rows), fewest_first(board.others(odd_rows, Parity::odd)));
}

int mirror_weight(const Board& board, Lines even_columns) {
    return is_odd(board) ? pair_weight(even_columns, board.mirrored(even_columns)) : 1;
}

int transpose_weight(const Board& board, Parity parity, Lines columns, Lines odd_rows) {
    if (is_odd(board) && parity == Parity::even) {
        return 2;  // No symmetry takes these to the odd rows, so the odd columns decide alone.
    }
    return pair_weight(rank(board, columns), rank(board, odd_rows));
}

}  // namespace nqueens
