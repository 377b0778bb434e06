#pragma once

#include "trace/trace.h"

namespace judge {

/// Takes over the terminal and steps through `trace` by keys, until the user quits.
/// `Screen::is_available` must hold. A stop signal ends it too, by throwing `Cancelled`.
void play_trace(const Trace& trace, bool colour);

}  // namespace judge
