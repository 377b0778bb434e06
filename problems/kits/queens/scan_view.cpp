#include "kits/queens/view.h"

namespace judge::queens {
namespace {

/// Each entry of the list of queens, drawn under its column, with what the scan made of it.
std::vector<StateRow> scanned_queens(const Moment& moment, std::optional<int> blocker) {
    const Position& position = moment.position;
    const bool is_scan = blocker || moment.event == TraceEvent::choose;
    std::vector<StateRow> rows;
    for (int earlier = 0; earlier < position.filled_rows(); ++earlier) {
        const int column = position.columns[earlier];
        StateRow row{fmt::format("queens[{}]", earlier), std::string(position.n, '.')};
        row.cells[column] = 'Q';
        row.note = fmt::format("= {}", column);
        if (is_scan && earlier <= blocker.value_or(earlier)) {
            row.note += earlier == blocker ? ", attacks" : ", no attack";
        }
        if (earlier == blocker || earlier == moment.row) {
            row.focus = column;
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

Telling tell_rejection(const Moment& moment) {
    const auto earlier = moment.values["earlier"].integer();
    believe(earlier >= 0 && earlier < moment.row, "earlier is not a filled row");
    const int blocker = static_cast<int>(earlier);
    const auto line = moment.position.attack(blocker, moment.row, *moment.column);
    believe(line.has_value(), "that queen does not attack the square");
    const auto reason =
        *line == Line::column
            ? "in the same column"
            : fmt::format("{0} up and {0} across, on the same {1}", moment.row - blocker,
                          *line == Line::diagonal ? "diagonal" : "anti-diagonal");
    return {fmt::format("Row {}, column {} is out: the queen in row {} is {}.", moment.row,
                        *moment.column, blocker, reason),
            scanned_queens(moment, blocker), blocker};
}

Telling tell_scan(const Moment& moment) {
    if (moment.event == TraceEvent::reject) {
        return tell_rejection(moment);
    }
    Telling telling{"", scanned_queens(moment, std::nullopt)};
    if (moment.event == TraceEvent::choose) {
        telling.caption = fmt::format(
            "Row {}, column {} is safe: {}.", moment.row, *moment.column,
            moment.row == 0 ? "there is no queen yet to attack it"
                            : "the scan passed every earlier queen, and none attacks it");
    }
    return telling;
}

}  // namespace

const View scan_view = {
    "scan", true, recorded_column, tell_scan,
    "Here each test scans the earlier queens, so it costs more the deeper the search goes. A flag "
    "for each column and diagonal would answer at once."};

}  // namespace judge::queens
