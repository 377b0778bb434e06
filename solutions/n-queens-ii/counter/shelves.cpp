#include "shelves.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

namespace nqueens {
namespace {

constexpr std::size_t block_capacity = 8 * Slice::size;

/// A shelf costs a pass over its parent's probes, which one block would not repay.
constexpr std::size_t least_per_shelf = 2 * block_capacity;

/// Moves out placements that take the diagonal, if there are enough for a shelf. It moves only
/// whole bytes and whole blocks of them, so that shelving wastes no bits.
std::optional<Piles<Diagonals>> split_off(Piles<Diagonals>& piles, Diagonals diagonal) {
    if (piles.items.size() < least_per_shelf) {
        return std::nullopt;
    }
    const auto takes = [diagonal](Diagonals placement) { return (placement & diagonal) != 0; };
    Piles<Diagonals> takers{.items = {}, .starts = {0}};
    for (std::size_t pile = 0; pile < piles.size(); ++pile) {
        const std::size_t bytes = std::ranges::count_if(piles[pile], takes) / 8;
        takers.starts.push_back(takers.starts.back() + 8 * bytes);
    }
    const std::uint32_t total = takers.starts.back() / block_capacity * block_capacity;
    if (total < least_per_shelf) {
        return std::nullopt;
    }

    // Each placement is written to both sides and kept on one, which needs a spare place.
    takers.items.resize(total + 1);
    std::size_t moved = 0;
    std::size_t left = 0;
    for (std::size_t pile = 0; pile < piles.size(); ++pile) {
        const std::span<const Diagonals> placements = piles[pile];
        const std::size_t full = takers.starts[pile + 1] = std::min(takers.starts[pile + 1], total);
        piles.starts[pile] = left;
        for (const Diagonals placement : placements) {
            takers.items[moved] = piles.items[left] = placement;
            const std::size_t moves = std::min<std::size_t>(takes(placement) ? 1 : 0, full - moved);
            moved += moves;
            left += 1 - moves;
        }
    }
    piles.starts.back() = left;
    piles.items.resize(left);
    takers.items.resize(moved);
    return takers;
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

/// Shelves the placements by `first` and the long diagonals after it. `taken` is the shelf's own.
Shelf shelve(Piles<Diagonals> piles, Diagonals taken, Diagonals first) {
    Shelf shelf;
    shelf.taken = long_diagonals(taken);
    for (Diagonals diagonal = first; long_diagonals(diagonal) != 0; diagonal >>= 1) {
        if (auto takers = split_off(piles, diagonal)) {
            shelf.children.push_back(shelve(std::move(*takers), diagonal, diagonal >> 1));
        }
    }
    for (std::size_t set = 0; set < piles.size(); ++set) {
        for (auto pile = piles[set]; !pile.empty();) {
            const auto eight = pile.first(std::min<std::size_t>(8, pile.size()));
            add_byte(shelf, set, eight);
            pile = pile.subspan(eight.size());
        }
    }
    shelf.blocks.shrink_to_fit();
    return shelf;
}

}  // namespace

Shelf make_shelves(const Board& board, Lines rows, const ColumnSets& column_sets) {
    Piles<Diagonals> piles = pile_up(
        place_queens(board, rows, column_sets), column_sets.size(),
        [&](const Placement& placement) { return column_sets.number(placement.columns); },
        [](const Placement& placement) { return placement.diagonals; });
    return shelve(std::move(piles), 0, longest_diagonal);
}

}  // namespace nqueens
