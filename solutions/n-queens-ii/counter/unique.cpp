#include "unique.h"

#include <bit>
#include <cstdint>
#include <utility>

namespace nqueens {
namespace {

using Square = std::pair<int, int>;

/// The lines that the queens placed so far take.
class Attacks {
public:
    explicit Attacks(const Board& board)
        : empty_rows_(board.lines()), empty_columns_(board.lines()) {}

    Lines empty_rows() const { return empty_rows_; }

    Lines free_columns(int row) const {
        return empty_columns_ & ~(falling_ >> (max_n - row) | rising_ >> row);
    }

    /// Places a queen, unless she would be attacked.
    bool try_place(Square square) {
        const auto [row, column] = square;
        if ((empty_rows_ >> row & free_columns(row) >> column & 1) == 0) {
            return false;
        }
        const std::uint64_t queen = std::uint64_t{1} << column;
        empty_rows_ ^= Lines{1} << row;
        empty_columns_ ^= queen;
        falling_ |= queen << (max_n - row);
        rising_ |= queen << row;
        return true;
    }

private:
    Lines empty_rows_;
    Lines empty_columns_;
    std::uint64_t falling_ = 0;
    std::uint64_t rising_ = 0;
};

/// The solutions that `turn` leaves as they are. In those, each queen brings all her images along.
template <class Turn>
Count count_unchanged(const Attacks& attacks, Turn turn) {
    if (attacks.empty_rows() == 0) {
        return 1;
    }
    const int row = std::countr_zero(attacks.empty_rows());
    Count count = 0;
    for (Lines free = attacks.free_columns(row); free != 0; free &= free - 1) {
        const Square start{row, std::countr_zero(free)};
        Attacks next = attacks;
        for (Square square = start; next.try_place(square);) {
            square = turn(square);
            if (square == start) {
                count += count_unchanged(next, turn);
                break;
            }
        }
    }
    return count;
}

}  // namespace

Count count_unique(const Board& board, Count all) {
    const int last = board.n() - 1;
    const auto quarter_turn = [last](Square at) { return Square{at.second, last - at.first}; };
    const auto half_turn = [&](Square at) { return quarter_turn(quarter_turn(at)); };
    // A queen attacks her own mirror image, unless she is on the axis, which has room for one.
    const Count unchanged_by_a_reflection = board.n() == 1 ? 1 : 0;

    // Burnside's lemma: the mean, over the eight symmetries, of the solutions left unchanged.
    const Attacks none(board);
    return (all + 2 * count_unchanged(none, quarter_turn) + count_unchanged(none, half_turn) +
            4 * unchanged_by_a_reflection) /
           8;
}

}  // namespace nqueens
