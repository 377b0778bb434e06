#include "judge/checker.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "model/text.h"

namespace judge {
namespace {

constexpr double tolerance = 1e-5;

bool is_close(double expected, double actual) {
    return std::abs(expected - actual) <= tolerance * std::max(1.0, std::abs(expected));
}

/// Two long strings that differ late would look the same once both were cut short.
std::string string_difference(const std::string& expected, const std::string& actual) {
    const std::size_t same = std::ranges::mismatch(expected, actual).in1 - expected.begin();
    if (same < 40) {
        return fmt::format("expected {}, but got {}", brief(expected), brief(actual));
    }
    return fmt::format("after {} equal bytes, expected {}, but got {}", same,
                       brief(expected.substr(same, 80)), brief(actual.substr(same, 80)));
}

struct Difference {
    std::string indices;
    std::string what;
};

std::optional<Difference> difference_in_order(const Json& expected, const Json& actual,
                                              Checker checker) {
    if (!expected.is_array()) {
        const bool rounds = checker == Checker::approximate && expected.is_number();
        if (rounds ? is_close(expected, actual) : expected == actual) {
            return std::nullopt;
        }
        return Difference{"", expected.is_string() ? string_difference(expected, actual)
                                                   : fmt::format("expected {}, but got {}",
                                                                 brief(expected), brief(actual))};
    }
    const auto common = std::min(expected.size(), actual.size());
    for (std::size_t i = 0; i < common; ++i) {
        if (auto found = difference_in_order(expected[i], actual[i], checker)) {
            found->indices = fmt::format("[{}]{}", i, found->indices);
            return found;
        }
    }
    if (expected.size() == actual.size()) {
        return std::nullopt;
    }
    const bool is_short = actual.size() < expected.size();
    return Difference{"", fmt::format("expected {}, but got {}. The first {} is {}",
                                      counted(expected.size(), "item"), actual.size(),
                                      is_short ? "missing one" : "extra one",
                                      brief((is_short ? expected : actual)[common]))};
}

bool holds_nan(const Json& value) {
    return value.is_array() ? std::ranges::any_of(value, holds_nan)
                            : value.is_number_float() && std::isnan(value.get<double>());
}

std::optional<std::string> difference_as_multisets(const Json& expected, const Json& actual) {
    const auto less = [](const Json* a, const Json* b) { return *a < *b; };
    std::map<const Json*, int, decltype(less)> due;
    for (const Json& item : expected) {
        ++due[&item];
    }
    const auto sizes = expected.size() == actual.size()
                           ? ""
                           : fmt::format("Expected {}, but got {}. ",
                                         counted(expected.size(), "item"), actual.size());
    for (std::size_t i = 0; i < actual.size(); ++i) {
        // NaN has no place in an order: the search would take it for any number.
        const auto match = holds_nan(actual[i]) ? due.end() : due.find(&actual[i]);
        if (match == due.end() || match->second-- == 0) {
            return fmt::format(
                "{}Item [{}], {}, {}.", sizes, i, brief(actual[i]),
                match == due.end() ? "is not in the expected answer" : "comes once too often");
        }
    }
    for (const auto& [item, count] : due) {
        if (count > 0) {
            return fmt::format("{}{} is missing.", sizes, brief(*item));
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> first_difference(const Json& expected, const Json& actual,
                                            Checker checker) {
    if (checker == Checker::unordered && expected.is_array()) {
        return difference_as_multisets(expected, actual);
    }
    auto found = difference_in_order(expected, actual, checker);
    if (!found) {
        return std::nullopt;
    }
    if (!found->indices.empty()) {
        return fmt::format("At item {}: {}.", found->indices, found->what);
    }
    found->what.front() = static_cast<char>(std::toupper(found->what.front()));
    return found->what + ".";
}

}  // namespace judge
