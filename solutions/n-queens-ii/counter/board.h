#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace nqueens {

/// The widest board. The next count may not fit in 64 bits.
inline constexpr int max_n = 28;

/// A number of solutions.
using Count = std::uint64_t;

/// A set of rows or of columns: bit i stands for line i.
using Lines = std::uint32_t;

/// A set of the diagonals of one colour, in both directions. The longer a diagonal is, the higher
/// its bit, so the top bits are those that queens take most often.
using Diagonals = std::uint64_t;
inline constexpr Diagonals longest_diagonal = Diagonals{1} << 63;

/// Whether a line's number is even or odd. A square is dark when its row and column agree in this,
/// and light when they differ.
enum class Parity { even, odd };

/// The geometry of an n by n board.
class Board {
public:
    /// Throws std::invalid_argument unless n is from 1 to `max_n`.
    explicit Board(int n);

    int n() const { return n_; }

    Lines lines() const { return (Lines{1} << n_) - 1; }
    Lines lines(Parity parity) const { return lines() & (0x55555555U << static_cast<int>(parity)); }

    /// The lines of that parity which are not in `lines`.
    Lines others(Lines lines, Parity parity) const { return this->lines(parity) & ~lines; }

    /// `lines`, counted from the opposite edge.
    Lines mirrored(Lines lines) const;

    /// Every way to choose `size` lines of that parity.
    std::vector<Lines> choices(Parity parity, int size) const;

    /// The two diagonals through a square.
    Diagonals diagonals(int row, int column) const;

    /// Admits only the solutions that have a queen on this square. That breaks the board's
    /// symmetry, so it serves to check single jobs of a wide board, not to count a whole one.
    void fix_queen(int row, int column) { allowed_.at(row) = Lines{1} << column; }

    /// The columns that this row's queen may take.
    Lines allowed(int row) const { return allowed_[row]; }

private:
    int n_;
    std::array<Lines, max_n> allowed_{};
};

}  // namespace nqueens
