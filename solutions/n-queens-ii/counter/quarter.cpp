#include "quarter.h"

#include <algorithm>
#include <bit>

namespace nqueens {
namespace {

/// Backtracking that extends a batch of placements at a time. Whether a queen fits is all but
/// random, so every attempt is written down and only a good one is kept: no branch depends on it.
class Search {
public:
    Search(const Board& board, Lines rows, const ColumnSets& column_sets)
        : column_sets_(column_sets) {
        for (; rows != 0; rows &= rows - 1) {
            const int row = std::countr_zero(rows);
            const auto shift = 4 * levels_.size();
            Level& level = levels_.emplace_back();
            for (Lines free = board.allowed(row) & board.lines(column_sets.parity()); free != 0;
                 free &= free - 1) {
                const unsigned column = std::countr_zero(free);
                level.queens.push_back({board.diagonals(row, column),
                                        std::uint64_t{column / 2} << shift, Lines{1} << column});
            }
            level.extended.resize(batch_size * level.queens.size());
        }
    }

    std::vector<Placement> run() && {
        Placement empty{};
        extend({&empty, 1}, 0);
        return std::move(found_);
    }

private:
    static constexpr std::size_t batch_size = 64;

    /// One row: its possible queens, and room for a batch extended by each of them.
    struct Level {
        std::vector<Placement> queens;
        std::vector<Placement> extended;
    };

    void extend(std::span<Placement> placements, std::size_t depth) {
        if (depth == levels_.size()) {
            keep_wanted(placements);
            return;
        }
        Level& level = levels_[depth];
        while (!placements.empty()) {
            const auto batch = placements.first(std::min(batch_size, placements.size()));
            placements = placements.subspan(batch.size());
            Placement* end = level.extended.data();
            for (const Placement queen : level.queens) {
                for (const Placement old : batch) {
                    *end = {old.diagonals | queen.diagonals, old.squares | queen.squares,
                            old.columns | queen.columns};
                    const auto clashes =
                        (old.diagonals & queen.diagonals) | (old.columns & queen.columns);
                    end += clashes == 0 ? 1 : 0;
                }
            }
            extend({level.extended.data(), end}, depth + 1);
        }
    }

    void keep_wanted(std::span<Placement> placements) {
        auto end = placements.begin();
        for (const Placement placement : placements) {
            *end = placement;
            end += column_sets_.number(placement.columns) < column_sets_.size() ? 1 : 0;
        }
        found_.insert(found_.end(), placements.begin(), end);
    }

    const ColumnSets& column_sets_;
    std::vector<Level> levels_;
    std::vector<Placement> found_;
};

}  // namespace

ColumnSets::ColumnSets(Parity parity, std::span<const Lines> sets)
    : parity_(parity), size_(sets.size()), numbers_(squeeze(~Lines{0}) + 1, sets.size()) {
    for (std::size_t number = 0; number < sets.size(); ++number) {
        numbers_[squeeze(sets[number])] = number;
    }
}

std::vector<Placement> place_queens(const Board& board, Lines rows, const ColumnSets& column_sets) {
    return Search(board, rows, column_sets).run();
}

}  // namespace nqueens
