#include "kits/queens/position.h"

#include <algorithm>
#include <array>

namespace judge::queens {

std::optional<Line> Position::attack(int earlier, int row, int column) const {
    const int across = column - columns.at(earlier);
    if (across == 0) {
        return Line::column;
    }
    if (across == row - earlier) {
        return Line::diagonal;
    }
    return across == earlier - row ? std::optional(Line::anti_diagonal) : std::nullopt;
}

unsigned Position::attacked(int row, Line line) const {
    constexpr std::array slopes = {0, 1, -1};
    unsigned squares = 0;
    for (int earlier = 0; earlier < std::min(row, filled_rows()); ++earlier) {
        const int column = columns[earlier] + slopes.at(static_cast<int>(line)) * (row - earlier);
        squares |= column >= 0 && column < n ? 1U << column : 0;
    }
    return squares;
}

unsigned Position::free_squares(int row) const {
    return ((1U << n) - 1) & ~(attacked(row, Line::column) | attacked(row, Line::diagonal) |
                               attacked(row, Line::anti_diagonal));
}

}  // namespace judge::queens
