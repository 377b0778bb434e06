#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace judge {

/// Bad usage, bad data or a fault of the judge: never the fault of a solution.
/// The text names the cause and the cure. `main` prints it and exits with 2.
class Error : public std::runtime_error {
public:
    template <class... Arguments>
    explicit Error(fmt::format_string<Arguments...> format, Arguments&&... arguments)
        : std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...)) {}
};

}  // namespace judge
