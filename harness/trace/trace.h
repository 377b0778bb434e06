#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/result.h"
#include "model/trace_kit.h"

namespace judge {

/// A longer trace is cut here. Its totals and its answer are still those of the whole run.
constexpr std::size_t max_frames = 25'000;

/// One step of the search.
struct Frame {
    TraceEvent event = TraceEvent::enter;
    std::size_t line = 0;  ///< From 1, in `Trace::source`.
    std::size_t call = 0;  ///< The one that is running, in `Trace::calls`.
    Totals totals;         ///< Up to and including this step.
    Scene scene;
};

/// A node of the recursion tree.
struct TracedCall {
    std::string text;  ///< "place(2)"
    std::optional<std::size_t> parent;
    std::size_t depth = 0;
    std::size_t first_frame = 0;
    /// The frame that shows it to be a dead end or a solution, if it is either.
    std::optional<std::size_t> leaf_frame = {};
};

/// One run of one solution, step by step. It has at least one frame.
struct Trace {
    Solution solution;
    std::string source = {};  ///< The file as it is, with no probe in it.
    Json input = {};
    Json answer = {};
    Stage stage = {};
    std::vector<Frame> frames = {};
    std::vector<TracedCall> calls = {};  ///< In the order in which they were made.
    Totals totals = {};
    std::vector<std::string> takeaways = {};
    bool truncated = false;

    /// The calls from the outermost down to that of `frame`.
    std::vector<const TracedCall*> path_to(const Frame& frame) const {
        std::vector<const TracedCall*> path;
        for (std::optional call = frame.call; call; call = calls[*call].parent) {
            path.insert(path.begin(), &calls[*call]);
        }
        return path;
    }
};

}  // namespace judge
