#pragma once

#include <optional>
#include <string>

#include "model/json.h"
#include "model/problem.h"

namespace judge {

struct Case {
    std::string name;
    Json input;  ///< An object with a member for each parameter, in the signature's order.
    std::optional<Json> expected;
};

/// "n = 4", or "nums = [2,7], target = 9", with long values cut.
std::string describe_input(const Json& input);

/// "n = 12 is above the stated maximum of 9", if some value is. Such an input still runs.
std::optional<std::string> above_range(const Problem& problem, const Json& input);

/// "n = 0 is below the stated minimum of 1", if some value is. Such an input is refused.
std::optional<std::string> below_range(const Problem& problem, const Json& input);

/// Orders inputs as a person would: fewer items and characters first, then smaller numbers.
bool is_smaller(const Json& input, const Json& other);

}  // namespace judge
