#pragma once

#include <cstddef>
#include <string_view>

#include "process/screen.h"
#include "report/trace_text.h"

namespace judge {

/// One step laid out for a whole screen, with `footer` on its last line. The source sits beside
/// the board if there is room, and otherwise gets the lines that are left.
Lines step_screen(const Trace& trace, std::size_t step, std::string_view footer, ScreenSize size,
                  bool colour);

}  // namespace judge
