#pragma once

#include <optional>
#include <string>

#include "model/json.h"
#include "model/problem.h"
#include "toolchain/language.h"

// A problem's signature, in one language's words.

namespace judge {

/// `twoSum`, `TwoSum` or `two_sum`.
std::string method_name(const Problem& problem, const Language& language);

/// `method`, `params` and `returns`, as the language's templates see them.
Json signature_context(const Problem& problem, const Language& language);

/// The empty solution that LeetCode's editor starts with.
std::string make_stub(const Problem& problem, const Language& language);

/// Why the language cannot hold `value` unchanged, if it cannot.
std::optional<std::string> cannot_hold(const Language& language, const Json& value,
                                       const Type& type);

}  // namespace judge
