#include "join.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>

#include "simple_search.h"

namespace nqueens {
namespace {

std::vector<std::uint32_t> flatten(const std::vector<Band>& table) {
    std::vector<std::uint32_t> cells;
    for (const Band& band : table) {
        cells.insert(cells.end(), band.values.begin(), band.values.end());
    }
    return cells;
}

/// The two dark quarters of the widest board, with any number of queens in the one that probes.
class Join : public testing::TestWithParam<int> {
protected:
    Join() {
        const Solution quarter = first_solution(max_side);
        for (int row = 0; row < GetParam() - 5; ++row) {
            board.fix_queen(2 * row, 2 * quarter[row]);
        }
        window.even_sets = even.size();
        window.odd_weights.resize(odd.size());
    }

    std::vector<Band> empty_table() const {
        return std::vector<Band>((even.size() + band_size - 1) / band_size * odd.size());
    }

    std::vector<Band> try_every_pair() const {
        std::vector<Band> table = empty_table();
        const std::vector<Placement> others = place_queens(board, odd_rows, odd);
        for (const Placement& one : place_queens(board, even_rows, even)) {
            const std::size_t set = even.number(one.columns);
            for (const Placement& other : others) {
                Band& band = table[set / band_size * odd.size() + odd.number(other.columns)];
                band.values[set % band_size] += (one.diagonals & other.diagonals) == 0 ? 1 : 0;
            }
        }
        return table;
    }

    Board board{max_n};
    Lines even_rows = board.lines(Parity::even) & ((1U << 2 * GetParam()) - 1);
    // A crowded quarter leaves room for hardly any more dark queens.
    Lines odd_rows = GetParam() > 10 ? 1U << 27 : 0b101010101U << 19;
    std::vector<Lines> odd_choices = board.choices(Parity::odd, std::popcount(odd_rows));
    ColumnSets even{Parity::even, board.choices(Parity::even, GetParam())};
    ColumnSets odd{Parity::odd,
                   std::span(odd_choices).last(std::min<std::size_t>(150, odd_choices.size()))};
    Window window;
};

TEST_P(Join, AgreesWithTryingEveryPair) {
    const std::vector<std::uint32_t> expected = flatten(try_every_pair());
    ASSERT_GT(std::ranges::max(expected), 0);
    const Probes probes = make_probes(board, even_rows, even);
    const Shelf shelves = make_shelves(board, odd_rows, odd);
    ASSERT_EQ(shelves.children.empty(), GetParam() > 10);
    for (const Kernel& kernel : available_kernels()) {
        std::vector<Band> table = empty_table();
        Joiner(kernel).join(probes, shelves, window, table);
        EXPECT_EQ(flatten(table), expected) << kernel.isa;
    }
}

INSTANTIATE_TEST_SUITE_P(Queens, Join, testing::Values(0, 1, 2, 3, 6, 7, 10, 11, 14));

}  // namespace
}  // namespace nqueens
