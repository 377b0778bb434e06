// The side of a join that is taken hundreds of placements at a time.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "probes.h"
#include "quarter.h"

namespace nqueens {

/// One bit for each placement of a block.
struct alignas(64) Slice {
    static constexpr std::size_t size = 64;
    std::array<std::uint8_t, size> bytes;
};

/// Up to 512 placements turned on their side, so that one AND tests them all. The eight of each
/// byte take the same columns; a byte is left part empty rather than mixed.
struct Block {
    Slice present;
    std::array<Slice, 64> takers;                        ///< For each bit of `Diagonals`.
    std::array<std::uint16_t, Slice::size> column_sets;  ///< For each byte, never decreasing.
    std::size_t bytes_used;
};

/// The placements of one quarter, as a tree. All those in and under a shelf take one long
/// diagonal, which spares them the probes that take it too.
struct Shelf {
    LongDiagonals taken = 0;  ///< That diagonal; none for the root.
    std::vector<Block> blocks;
    std::vector<Shelf> children;
};

Shelf make_shelves(const Board& board, Lines rows, const ColumnSets& column_sets);

}  // namespace nqueens
