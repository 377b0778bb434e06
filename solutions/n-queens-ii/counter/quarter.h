// A quarter is the squares whose rows have one parity and whose columns have one parity. Each
// colour is two quarters, which share diagonals but no row or column.
#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <type_traits>
#include <vector>

#include "board.h"

namespace nqueens {

/// The most rows, columns or queens that a quarter can have.
inline constexpr int max_side = max_n / 2;

/// The sets of columns, all of one parity, that a quarter's queens may take.
class ColumnSets {
public:
    ColumnSets(Parity parity, std::span<const Lines> sets);

    Parity parity() const { return parity_; }
    std::size_t size() const { return size_; }

    /// The set's place in the list, or `size()` if it is not there.
    std::uint16_t number(Lines set) const { return numbers_[squeeze(set)]; }

private:
    /// Folds the high lines into the gaps between the low ones, to keep the table small.
    static std::size_t squeeze(Lines set) { return (set | set >> 15) & 0x7fff; }

    Parity parity_;
    std::size_t size_;
    std::vector<std::uint16_t> numbers_;
};

/// Queens in one quarter, none attacking another.
struct Placement {
    Diagonals diagonals;
    std::uint64_t squares;  ///< Four bits for each queen, first row lowest: half its column.
    Lines columns;
};

/// Every placement that has one queen in each of `rows` and takes one of `column_sets`.
std::vector<Placement> place_queens(const Board& board, Lines rows, const ColumnSets& column_sets);

/// Items sorted into numbered piles, which lie end to end.
template <class Item>
struct Piles {
    std::vector<Item> items;
    std::vector<std::uint32_t> starts;  ///< Of each pile, then the end of the last.

    std::size_t size() const { return starts.size() - 1; }

    std::span<const Item> operator[](std::size_t pile) const {
        return {items.data() + starts[pile], items.data() + starts[pile + 1]};
    }
};

/// A counting sort: `convert(placement)` goes on pile `pile_of(placement)`, one of `count`.
template <class PileOf, class Convert>
auto pile_up(std::span<const Placement> placements, std::size_t count, PileOf pile_of,
             Convert convert) {
    Piles<std::invoke_result_t<Convert, Placement>> piles;
    piles.items.resize(placements.size());
    piles.starts.resize(count + 1);
    for (const Placement& placement : placements) {
        ++piles.starts[pile_of(placement)];
    }
    // Each pile is filled from its end, which leaves `starts` at its start.
    std::inclusive_scan(piles.starts.begin(), piles.starts.end(), piles.starts.begin());
    for (const Placement& placement : placements) {
        piles.items[--piles.starts[pile_of(placement)]] = convert(placement);
    }
    return piles;
}

}  // namespace nqueens
