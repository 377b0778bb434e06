#include "strip.h"

#include <bit>

#include "symmetry.h"

namespace nqueens {
namespace {

/// The choices that symmetry keeps for `odd_rows`, and so for all odd rows of lower rank.
Columns choose_columns(const Board& board, Parity parity, Lines odd_rows) {
    const bool even = parity == Parity::even;
    const int size = std::popcount(odd_rows) + (even ? board.n() % 2 : 0);
    std::vector<Lines> dark;
    std::vector<Lines> light;
    for (const Lines columns : ranked_choices(board, parity, size)) {
        if (transpose_weight(board, parity, columns, odd_rows) > 0 &&
            (!even || mirror_weight(board, columns) > 0)) {
            dark.push_back(columns);
            light.push_back(board.others(columns, parity));
        }
    }
    return {dark, {parity, dark}, {parity, light}};
}

Window make_window(const Board& board, const Columns& even, const Columns& odd, Lines odd_rows) {
    Window window;
    for (const Lines columns : even.choices) {
        if (const int weight = transpose_weight(board, Parity::even, columns, odd_rows)) {
            const std::size_t lane = window.even_sets++ % band_size;
            if (lane == 0) {
                window.even_weights.emplace_back();
                window.mirror_weights.emplace_back();
            }
            window.even_weights.back().values[lane] = weight;
            window.mirror_weights.back().values[lane] = mirror_weight(board, columns);
        }
    }
    for (const Lines columns : odd.choices) {
        if (const int weight = transpose_weight(board, Parity::odd, columns, odd_rows)) {
            window.odd_weights.push_back(weight);
        }
    }
    return window;
}

}  // namespace

Strip::Strip(const Board& board, std::span<const Lines> odd_rows)
    : odd_rows_(odd_rows.begin(), odd_rows.end()),
      even_columns_(choose_columns(board, Parity::even, odd_rows.back())),
      odd_columns_(choose_columns(board, Parity::odd, odd_rows.back())) {
    for (const Lines dark_rows : odd_rows) {
        const Lines light_rows = board.others(dark_rows, Parity::odd);
        halves_.emplace_back(std::async(std::launch::deferred, [=, this] {
            return OddHalf{make_shelves(board, dark_rows, odd_columns_.dark),
                           make_probes(board, light_rows, even_columns_.light),
                           make_window(board, even_columns_, odd_columns_, dark_rows)};
        }));
    }
}

void Strip::help_to_build() {
    for (std::size_t index = claimed_++; index < halves_.size(); index = claimed_++) {
        halves_[index].wait();
    }
}

}  // namespace nqueens
