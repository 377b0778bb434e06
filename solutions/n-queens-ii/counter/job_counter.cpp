// Queens on different colours never share a diagonal. So once it is settled which rows and columns
// hold the dark queens, the two colours are independent, and the number of solutions is a product:
//
//     solutions = sum, over those rows and columns, of (dark placements) * (light placements)
//
// For one choice of rows, a table for each colour holds its factor for every choice of columns.
// It is filled by joining the placements of the colour's two quarters:
//
//                   even columns    odd columns
//     even rows     dark probes     light shelves
//     odd rows      light probes    dark shelves

#include "job_counter.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <future>

#include "join.h"
#include "symmetry.h"

namespace nqueens {
namespace {

/// The choices of columns of one parity, under the same numbers for both colours.
struct Columns {
    std::vector<Lines> choices;  ///< Those of the dark queens.
    ColumnSets dark;
    ColumnSets light;
};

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

/// All that depends on the odd rows alone.
struct OddHalf {
    Shelf dark;
    Probes light;
    Window window;
};

}  // namespace

/// The odd halves that a run of jobs shares.
struct JobCounter::Strip {
    Strip(const Board& board, std::span<const Lines> rows)
        : odd_rows(rows.begin(), rows.end()),
          even(choose_columns(board, Parity::even, rows.back())),
          odd(choose_columns(board, Parity::odd, rows.back())) {
        for (const Lines dark_rows : rows) {
            const Lines light_rows = board.others(dark_rows, Parity::odd);
            halves.emplace_back(std::async(std::launch::deferred, [=, this] {
                return OddHalf{make_shelves(board, dark_rows, odd.dark),
                               make_probes(board, light_rows, even.light),
                               make_window(board, even, odd, dark_rows)};
            }));
        }
    }

    /// A half is built by the first thread to ask for it. Threads that come here together ask for
    /// different ones, so that none stands idle.
    void help_to_build() {
        for (std::size_t index = unclaimed++; index < halves.size(); index = unclaimed++) {
            halves[index].wait();
        }
    }

    std::vector<Lines> odd_rows;
    Columns even;
    Columns odd;
    std::vector<std::shared_future<OddHalf>> halves;
    std::atomic<std::size_t> unclaimed = 0;
};

std::shared_ptr<JobCounter::Strip> JobCounter::strip_for(const Job& job) {
    const std::scoped_lock lock(mutex_);
    if (!latest_ || !std::ranges::equal(latest_->odd_rows, job.odd_rows)) {
        latest_ = std::make_shared<Strip>(board_, job.odd_rows);
    }
    return latest_;
}

Count JobCounter::count(const Job& job) {
    const std::shared_ptr<Strip> strip = strip_for(job);
    strip->help_to_build();
    const Lines light_rows = board_.others(job.even_rows, Parity::even);
    const Probes dark_probes = make_probes(board_, job.even_rows, strip->even.dark);
    const Shelf light_shelves = make_shelves(board_, light_rows, strip->odd.light);

    const std::size_t bands = (strip->even.choices.size() + band_size - 1) / band_size;
    std::vector<Band> dark(bands * strip->odd.choices.size());
    std::vector<Band> light(dark.size());
    Joiner joiner(kernel_);
    Count total = 0;
    for (std::size_t index = 0; index < job.odd_rows.size(); ++index) {
        if (const int weight = row_weight(board_, job.even_rows, job.odd_rows[index])) {
            const OddHalf& odd = strip->halves[index].get();
            joiner.join(dark_probes, odd.dark, odd.window, dark);
            joiner.join(odd.light, light_shelves, odd.window, light);
            total += weight * kernel_.combine(odd.window, dark, light);
        }
    }
    return total;
}

}  // namespace nqueens
