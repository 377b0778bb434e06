#pragma once

#include <string_view>

#include "model/kit.h"

namespace judge {

/// The kit that a `problem.json` names, or null if there is none of that name.
const Kit* find_kit(std::string_view name);

}  // namespace judge
