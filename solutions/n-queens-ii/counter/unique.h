#pragma once

#include "board.h"

namespace nqueens {

/// The number of solutions that differ by more than a rotation or reflection, given that of all.
Count count_unique(const Board& board, Count all);

}  // namespace nqueens
