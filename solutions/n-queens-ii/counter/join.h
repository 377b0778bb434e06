#pragma once

#include <array>

#include "kernel.h"

namespace nqueens {

/// Joins the two quarters of a colour. It has room to work in, so each thread needs its own.
class Joiner {
public:
    explicit Joiner(Kernel kernel) : kernel_(kernel) {}

    /// Adds to `table` every pair of placements, within the window, that share no diagonal.
    void join(const Probes& probes, const Shelf& root, const Window& window, Table table);

private:
    Kernel kernel_;
    std::array<Piles<Probe>, long_diagonal_count> sieved_;  ///< For each depth below the root.
};

}  // namespace nqueens
