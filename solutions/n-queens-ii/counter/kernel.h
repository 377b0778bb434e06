#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "probes.h"
#include "shelves.h"

namespace nqueens {

/// Even column sets are handled in bands of this many.
inline constexpr std::size_t band_size = 16;

/// A number for each even column set of a band.
struct alignas(64) Band {
    std::array<std::uint32_t, band_size> values;
};

/// For each choice of columns, the ways to place one colour's queens: [band][odd column set].
/// Counts stay far below 32 bits: sample jobs of the widest board reach a few thousand.
using Table = std::span<Band>;

/// The column sets that symmetry keeps for some odd rows, which are the first ones of each parity,
/// and their weights.
struct Window {
    std::size_t even_sets = 0;
    std::vector<Band> mirror_weights;
    std::vector<Band> even_weights;
    std::vector<std::uint32_t> odd_weights;
};

/// The inner loops, compiled for one instruction set.
struct Kernel {
    std::string_view isa;

    /// Adds to `table` every pair of a probe (even columns) and a placement of the block (odd
    /// columns) that share no diagonal. The `candidates` are all of `probes`, or some of them.
    void (*join)(const Probes& probes, const Piles<Probe>& candidates, const Block& block,
                 const Window& window, Table table);

    /// The weighted sum of dark times light over the window. Leaves both tables zero.
    Count (*combine)(const Window& window, Table dark, Table light);
};

/// The kernels that this processor can run, fastest first.
std::vector<Kernel> available_kernels();

/// The kernel for "avx512", "avx2", "neon" or "scalar", or the fastest for "auto". Throws
/// std::invalid_argument if the processor cannot run it.
Kernel find_kernel(std::string_view isa);

}  // namespace nqueens
