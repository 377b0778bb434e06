#include <bit>

#include "kits/queens/view.h"
#include "model/text.h"

namespace judge::queens {
namespace {

int column_of_square(const Field& values) {
    const auto square = static_cast<std::uint64_t>(values["square"].integer());
    believe(std::has_single_bit(square), "square is not a single bit");
    return std::countr_zero(square);
}

/// Bit 0 is on the left, like column 0. Bits that were shifted off the board are not drawn.
StateRow mask_row(const Moment& moment, const std::string& name, unsigned due) {
    const int n = moment.position.n;
    const auto mask = moment.values[name].integer();
    believe((mask & ((1U << n) - 1)) == due, name + " does not fit the queens that stand");
    StateRow row{name, "", std::nullopt, fmt::format("= {}", mask)};
    for (int column = 0; column < n; ++column) {
        row.cells += (mask >> column & 1) != 0 ? '1' : '0';
    }
    return row;
}

/// The free squares of the row that the loop has not yet taken out of its mask.
unsigned squares_left(const Moment& moment) {
    const int taken = moment.column.value_or(0) + (moment.event == TraceEvent::choose ? 0 : 1);
    return moment.position.free_squares(moment.row) >> taken << taken;
}

std::vector<StateRow> mask_rows(const Moment& moment) {
    const Position& position = moment.position;
    const int row = moment.row;
    std::vector<StateRow> rows = {
        mask_row(moment, "columns", position.attacked(row, Line::column)),
        mask_row(moment, "diagonals", position.attacked(row, Line::diagonal)),
        mask_row(moment, "anti_diagonals", position.attacked(row, Line::anti_diagonal))};
    if (moment.column || moment.event == TraceEvent::dead_end) {
        rows.push_back(mask_row(moment, "free_squares", squares_left(moment)));
    }
    if (moment.column) {
        rows.push_back(mask_row(moment, "square", 1U << *moment.column));
        rows.back().focus = *moment.column;
    }
    if (moment.event == TraceEvent::place) {
        rows.push_back(
            mask_row(moment, "next_diagonals", position.attacked(row + 1, Line::diagonal)));
        rows.push_back(mask_row(moment, "next_anti_diagonals",
                                position.attacked(row + 1, Line::anti_diagonal)));
    }
    return rows;
}

std::string masks_caption(const Moment& moment) {
    const int row = moment.row;
    switch (moment.event) {
        case TraceEvent::choose: {
            const int left = std::popcount(squares_left(moment));
            return fmt::format("Row {} has {} left, so take the {} set bit: column {}.", row,
                               counted(left, "free square"), left == 1 ? "only" : "lowest",
                               *moment.column);
        }
        case TraceEvent::place:
            return fmt::format(
                "Put a queen in row {}, column {}; one row down, diagonals move a column right "
                "and anti-diagonals a column left.",
                row, *moment.column);
        case TraceEvent::dead_end:
            return fmt::format(
                "Dead end: the three masks cover all of row {}, so free_squares is 0 and the loop "
                "never runs.",
                row);
        case TraceEvent::backtrack:
            return fmt::format(
                "Back in row {}, column {} is done with; the masks went down by value, so they "
                "need no undoing.",
                row, *moment.column);
        default:
            return "";
    }
}

Telling tell_masks(const Moment& moment) {
    return {masks_caption(moment), mask_rows(moment)};
}

}  // namespace

const View masks_view = {
    "masks", false, column_of_square, tell_masks,
    "Here one expression finds all the free squares of a row, so an attacked square is never "
    "looked at, and two shifts carry the diagonals down."};

}  // namespace judge::queens
