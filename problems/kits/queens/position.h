#pragma once

#include <optional>
#include <vector>

namespace judge::queens {

/// The ways in which a queen attacks the rows below it. Going down, a diagonal runs to the right.
enum class Line { column, diagonal, anti_diagonal };

/// Queens on the first rows of a board: the truth that a solution's own state is held against.
struct Position {
    int n = 0;
    std::vector<int> columns = {};  ///< Of the queen in each filled row.

    int filled_rows() const { return static_cast<int>(columns.size()); }

    /// The line along which the queen of `earlier` attacks a square of a later row, if it does.
    std::optional<Line> attack(int earlier, int row, int column) const;

    /// The squares of `row` that the queens above it attack along `line`. Bit i is column i.
    unsigned attacked(int row, Line line) const;

    /// The squares of `row` that no queen above it attacks.
    unsigned free_squares(int row) const;
};

}  // namespace judge::queens
