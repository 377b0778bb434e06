#pragma once

#include <string_view>

#include "model/kit.h"
#include "model/trace_kit.h"

namespace judge {

/// The kit that a `problem.json` names, or null if there is none of that name.
const Kit* find_kit(std::string_view name);

/// The part of that kit that follows a search, or null if it has none.
const TraceKit* find_trace_kit(std::string_view name);

}  // namespace judge
