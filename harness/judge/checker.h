#pragma once

#include <optional>
#include <string>

#include "model/json.h"
#include "model/problem.h"

namespace judge {

/// The first way in which `actual` fails to be `expected`, or nothing if it passes.
/// Both are of the problem's return type.
std::optional<std::string> first_difference(const Json& expected, const Json& actual,
                                            Checker checker);

}  // namespace judge
