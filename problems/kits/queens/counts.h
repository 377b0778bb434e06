#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace judge::queens {

/// The two counts, and the mistake that would give exactly `actual`, if a usual one does.
std::string explain_count(std::size_t n, std::int64_t expected, std::int64_t actual);

}  // namespace judge::queens
