#include "kernel.h"

#include <gtest/gtest.h>

#include <stdexcept>

namespace nqueens {
namespace {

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
        for (const Band& band : {dark[0], dark[1], light[0], light[1]}) {
            EXPECT_EQ(band.values, Band{}.values);
        }
    }
}

TEST(Kernel, IsFoundByName) {
    EXPECT_EQ(find_kernel("auto").isa, available_kernels().front().isa);
    EXPECT_EQ(find_kernel("scalar").isa, "scalar");
    EXPECT_THROW(find_kernel("mmx"), std::invalid_argument);
}

}  // namespace
}  // namespace nqueens
