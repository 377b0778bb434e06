#pragma once

#include <optional>
#include <vector>

#include "kits/queens/view.h"

namespace judge::queens {

/// Everything that a square can show. trace.css draws the same marks on the page.
std::vector<Mark> all_marks();

/// The queens, what they attack below them, and how far the row has got through `candidates`.
std::vector<MarkSet> mark_board(const Moment& moment, unsigned candidates,
                                std::optional<int> blocker);

}  // namespace judge::queens
