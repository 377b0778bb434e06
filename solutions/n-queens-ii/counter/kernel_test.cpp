#include "kernel.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <bit>
#include <stdexcept>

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
        for (int row = 0; row < GetParam() - 6; ++row) {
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
    // A full quarter leaves room for hardly any more dark queens.
    Lines odd_rows = GetParam() == max_side ? 1U << 27 : 0b1010101U << 21;
    std::vector<Lines> odd_choices = board.choices(Parity::odd, std::popcount(odd_rows));
    ColumnSets even{Parity::even, board.choices(Parity::even, GetParam())};
    ColumnSets odd{Parity::odd,
                   std::span(odd_choices).last(std::min<std::size_t>(50, odd_choices.size()))};
    Window window;
};

TEST_P(Join, AgreesWithTryingEveryPair) {
    const std::vector<std::uint32_t> expected = flatten(try_every_pair());
    ASSERT_GT(std::ranges::max(expected), 0);
    const Probes probes = make_probes(board, even_rows, even);
    for (const Kernel& kernel : available_kernels()) {
        std::vector<Band> table = empty_table();
        for (const Shelf& shelf : make_slices(board, odd_rows, odd)) {
            for (const Block& block : shelf.blocks) {
                kernel.join(probes, probes.by_column_set, block, window, table);
            }
        }
        EXPECT_EQ(flatten(table), expected) << kernel.isa;
    }
}

INSTANTIATE_TEST_SUITE_P(Queens, Join, testing::Values(0, 1, 2, 3, 6, 7, 10, 11, 14));

TEST(Kernel, JoinCountsPastWhatAByteHolds) {
    // One probe of no queens, a thousand times over, against one byte of eight placements.
    const Board board(2);
    const Probes probes = make_probes(board, 0, {Parity::even, board.choices(Parity::even, 0)});
    const Piles<Probe> candidates{std::vector(1000, probes.by_column_set.items.at(0)), {0, 1000}};
    Block block{};
    block.present.bytes[0] = 0xff;
    block.bytes_used = 1;
    for (const Kernel& kernel : available_kernels()) {
        std::vector<Band> table(1);
        kernel.join(probes, candidates, block, {1, {}, {}, {1}}, table);
        EXPECT_EQ(table[0].values[0], 8000) << kernel.isa;
    }
}

TEST(Kernel, CombineWeighsProductsInSixtyFourBitsAndClears) {
    const Window window{.even_sets = 2,
                        .mirror_weights = {{{1, 2}}},
                        .even_weights = {{{1, 2}}},
                        .odd_weights = {2, 1}};
    for (const Kernel& kernel : available_kernels()) {
        std::vector<Band> dark = {{{3, 1'000'000}}, {{5, 7}}};
        std::vector<Band> light = {{{1, 1'000'000}}, {{10, 100}}};
        EXPECT_EQ(kernel.combine(window, dark, light), 3 + 4'000'000'000'000 + 50 + 1400);
        EXPECT_THAT(flatten(dark), testing::Each(0));
        EXPECT_THAT(flatten(light), testing::Each(0));
    }
}

TEST(Kernel, IsFoundByName) {
    EXPECT_EQ(find_kernel("auto").isa, available_kernels().front().isa);
    EXPECT_EQ(find_kernel("scalar").isa, "scalar");
    EXPECT_THROW(find_kernel("mmx"), std::invalid_argument);
}

}  // namespace
}  // namespace nqueens
