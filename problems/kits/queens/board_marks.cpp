#include "kits/queens/board_marks.h"

namespace judge::queens {
namespace {

/// In the order of `all_marks`. The first three are also in that of `Line`.
enum class Sign {
    column,
    diagonal,
    anti_diagonal,
    queen,
    blocker,
    row,
    tried,
    current,
    rejected,
    remaining
};

MarkSet only(Sign sign) {
    return 1U << static_cast<int>(sign);
}

Sign candidate_sign(const Moment& moment, int column) {
    if (column == moment.column && moment.event != TraceEvent::backtrack) {
        return moment.event == TraceEvent::reject ? Sign::rejected : Sign::current;
    }
    const bool is_past =
        moment.event == TraceEvent::dead_end || column <= moment.column.value_or(-1);
    return is_past ? Sign::tried : Sign::remaining;
}

}  // namespace

std::vector<Mark> all_marks() {
    return {{"column", "column", "  |  ", Tone::quiet},
            {"diagonal", "diagonal", " \\   ", Tone::quiet},
            {"anti-diagonal", "anti-diagonal", "   / ", Tone::quiet},
            {"queen", "", "  Q  ", Tone::good},
            {"blocker", "", " (Q) ", Tone::bad},
            {"row", "", "     ", Tone::plain},
            {"tried", "tried", "x    ", Tone::plain},
            {"current", "current", ">    ", Tone::accent},
            {"rejected", "rejected", "!    ", Tone::bad},
            {"remaining", "to try", "?    ", Tone::accent}};
}

std::vector<MarkSet> mark_board(const Moment& moment, unsigned candidates,
                                std::optional<int> blocker) {
    const Position& position = moment.position;
    const int n = position.n;
    std::vector<MarkSet> board(static_cast<std::size_t>(n) * n);
    for (int row = 0; row < n; ++row) {
        for (const Line line : {Line::column, Line::diagonal, Line::anti_diagonal}) {
            const unsigned attacked = position.attacked(row, line);
            for (int column = 0; column < n; ++column) {
                board[row * n + column] |= (attacked >> column & 1) << static_cast<int>(line);
            }
        }
        if (row < position.filled_rows()) {
            board[row * n + position.columns[row]] |=
                only(Sign::queen) | (row == blocker ? only(Sign::blocker) : 0);
        }
    }
    for (int column = 0; moment.row < n && column < n; ++column) {
        const bool is_candidate = (candidates >> column & 1) != 0;
        board[moment.row * n + column] |=
            only(Sign::row) | (is_candidate ? only(candidate_sign(moment, column)) : 0);
    }
    return board;
}

}  // namespace judge::queens
