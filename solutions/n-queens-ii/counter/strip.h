#pragma once

#include <atomic>
#include <cstddef>
#include <future>
#include <span>
#include <vector>

#include "kernel.h"

namespace nqueens {

/// The choices of columns of one parity, under the same numbers for both colours.
struct Columns {
    std::vector<Lines> choices;  ///< Those of the dark queens.
    ColumnSets dark;
    ColumnSets light;
};

/// All that depends on the odd rows alone.
struct OddHalf {
    Shelf dark;
    Probes light;
    Window window;
};

/// What the jobs with the same odd rows have in common. Any thread may use it.
class Strip {
public:
    /// This is quick: each half is built by the first thread to ask for it.
    Strip(const Board& board, std::span<const Lines> odd_rows);

    std::span<const Lines> odd_rows() const { return odd_rows_; }
    const Columns& even_columns() const { return even_columns_; }
    const Columns& odd_columns() const { return odd_columns_; }
    const OddHalf& half(std::size_t index) const { return halves_[index].get(); }

    /// Builds the halves that no other thread has begun. Without this, threads that come together
    /// would all ask for the same half, and all but one would stand idle.
    void help_to_build();

private:
    std::vector<Lines> odd_rows_;
    Columns even_columns_;
    Columns odd_columns_;
    std::vector<std::shared_future<OddHalf>> halves_;
    std::atomic<std::size_t> claimed_ = 0;
};

}  // namespace nqueens
