#include "slices.h"

#include <algorithm>
#include <bit>

namespace nqueens {
namespace {

/// How many of the longest diagonals to shelve by. Each one spares about a quarter of the probes,
/// but halves the piles, which leaves more bytes and blocks part empty.
int shelving_diagonals(std::size_t placements, std::size_t column_sets) {
    constexpr std::size_t least_per_pile = 16;
    constexpr std::size_t least_per_shelf = 1536;
    return std::bit_width(placements / std::max(least_per_pile * column_sets, least_per_shelf) / 2);
}

/// Adds a byte of up to eight placements.
void add_byte(Shelf& shelf, std::uint16_t column_set, std::span<const Diagonals> placements) {
    if (shelf.blocks.empty() || shelf.blocks.back().bytes_used == Slice::size) {
        shelf.blocks.emplace_back();
    }
    Block& block = shelf.blocks.back();
    const std::size_t byte = block.bytes_used++;
    block.column_sets[byte] = column_set;
    block.present.bytes[byte] = (1U << placements.size()) - 1;
    for (std::size_t bit = 0; bit < placements.size(); ++bit) {
        for (Diagonals rest = placements[bit]; rest != 0; rest &= rest - 1) {
            block.takers[std::countr_zero(rest)].bytes[byte] |= 1U << bit;
        }
    }
}

}  // namespace

Slices make_slices(const Board& board, Lines rows, const ColumnSets& column_sets) {
    const std::vector<Placement> placements = place_queens(board, rows, column_sets);
    const std::size_t sets = column_sets.size();
    const int ignored_diagonals = 16 - shelving_diagonals(placements.size(), sets);
    Slices shelves(0x10000 >> ignored_diagonals);
    const Piles<Diagonals> piles = pile_up(
        placements, shelves.size() * sets,
        [&](const Placement& placement) {
            const std::size_t shelf = long_diagonals(placement.diagonals) >> ignored_diagonals;
            return shelf * sets + column_sets.number(placement.columns);
        },
        [](const Placement& placement) { return placement.diagonals; });

    for (std::size_t shelf = 0; shelf < shelves.size(); ++shelf) {
        shelves[shelf].taken = shelf << ignored_diagonals;
        for (std::size_t set = 0; set < sets; ++set) {
            for (auto pile = piles[shelf * sets + set]; !pile.empty();) {
                const auto eight = pile.first(std::min<std::size_t>(8, pile.size()));
                add_byte(shelves[shelf], set, eight);
                pile = pile.subspan(eight.size());
            }
        }
        shelves[shelf].blocks.shrink_to_fit();
    }
    std::erase_if(shelves, [](const Shelf& shelf) { return shelf.blocks.empty(); });
    return shelves;
}

}  // namespace nqueens
