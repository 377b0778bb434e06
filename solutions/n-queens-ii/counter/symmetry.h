// The eight symmetries of the square map solutions to solutions, so it is enough to count about an
// eighth of them and give each a weight. The weight depends only on which lines hold the solution's
// dark queens, so the other seven eighths are dropped before any queen is placed. It is
//
//     row_weight * mirror_weight * min(transpose_weight of even columns, that of odd columns)
//
// and the weights of all solutions add up to their number. Every `Lines` here is the dark queens'.
#pragma once

#include <vector>

#include "board.h"

namespace nqueens {

/// Every way to choose `size` lines of that parity, by rank: an order that mirrors do not disturb.
/// `row_weight` and `transpose_weight` keep a leading run of this list, and a longer one for
/// `odd_rows` of higher rank.
std::vector<Lines> ranked_choices(const Board& board, Parity parity, int size);

/// Accounts for the symmetries that can be told from the rows alone.
int row_weight(const Board& board, Lines even_rows, Lines odd_rows);

/// Accounts for the left-right mirror of an odd board.
int mirror_weight(const Board& board, Lines even_columns);

/// Accounts for swapping rows with columns.
int transpose_weight(const Board& board, Parity parity, Lines columns, Lines odd_rows);

}  // namespace nqueens
