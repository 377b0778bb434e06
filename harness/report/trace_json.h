#pragma once

#include <string>

#include "trace/trace.h"

namespace judge {

/// What `judge trace --json` prints. Programs rely on it: add fields, and never rename one.
std::string trace_json(const Trace& trace);

}  // namespace judge
