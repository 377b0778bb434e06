#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kits/queens/position.h"
#include "model/error.h"
#include "model/trace_kit.h"

// The searches differ only in how they know that a square is free. A view tells of one such way.

namespace judge::queens {

/// One event of the search. The position is the one after it.
struct Moment {
    TraceEvent event;
    int row;
    std::optional<int> column;  ///< Absent in `enter`, `dead_end` and `solution`.
    const Position& position;
    const Field& values;
};

/// What a view makes of a moment.
struct Telling {
    std::string caption;  ///< Empty if the view has nothing of its own to say.
    std::vector<StateRow> state;
    std::optional<int> blocker = {};  ///< The row of the queen that a square was rejected for.
};

struct View {
    std::string_view name;
    bool tests_every_square;

    /// The column that a record of `choose`, `reject`, `place` or `backtrack` is about.
    int (*column)(const Field& values);

    /// Throws unless the recorded state is exactly what the position implies.
    Telling (*tell)(const Moment& moment);

    std::string_view takeaway;
};

extern const View scan_view;
extern const View flags_view;
extern const View masks_view;

/// Throws the complaint unless the recorded values bear out what the trace is about to show.
inline void believe(bool holds, std::string_view complaint) {
    if (!holds) {
        throw Error("{}.", complaint);
    }
}

inline int recorded_column(const Field& values) {
    return static_cast<int>(values["column"].integer());
}

}  // namespace judge::queens
