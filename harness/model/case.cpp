#include "model/case.h"

#include <fmt/format.h>

#include <cmath>
#include <functional>
#include <utility>
#include <vector>

namespace judge {
namespace {

/// The first number in `value` for which `passes(number, bound)` holds.
template <class Compare>
const Json* first_past(const Json& value, const Json& bound, Compare passes) {
    if (value.is_array()) {
        for (const Json& item : value) {
            if (const Json* found = first_past(item, bound, passes)) {
                return found;
            }
        }
    }
    return value.is_number() && passes(value, bound) ? &value : nullptr;
}

template <class Compare>
std::optional<std::string> past_range(const Problem& problem, const Json& input,
                                      std::optional<Json> Parameter::* bound, Compare passes,
                                      std::string_view words) {
    for (const Parameter& param : problem.params) {
        const auto& limit = param.*bound;
        if (const Json* value =
                limit ? first_past(input.at(param.name), *limit, passes) : nullptr) {
            const auto what = param.type.is_scalar()
                                  ? fmt::format("{} = {}", param.name, brief(*value))
                                  : fmt::format("the {} in {}", brief(*value), param.name);
            return fmt::format("{} is {} of {}", what, words, brief(*limit));
        }
    }
    return std::nullopt;
}

/// How many items and characters a value has, and the sum of its numbers' magnitudes.
std::pair<std::size_t, double> bulk_of(const Json& value) {
    if (value.is_string()) {
        return {value.get_ref<const std::string&>().size(), 0};
    }
    if (!value.is_structured()) {
        return {0, value.is_number() ? std::abs(value.get<double>()) : 0};
    }
    std::pair<std::size_t, double> total = {value.size(), 0};
    for (const Json& item : value) {
        const auto [items, magnitude] = bulk_of(item);
        total.first += items;
        total.second += magnitude;
    }
    return total;
}

}  // namespace

std::string describe_input(const Json& input) {
    std::vector<std::string> parts;
    for (const auto& member : input.items()) {
        parts.push_back(fmt::format("{} = {}", member.key(), brief(member.value())));
    }
    return parts.empty() ? "no input" : fmt::to_string(fmt::join(parts, ", "));
}

std::optional<std::string> above_range(const Problem& problem, const Json& input) {
    return past_range(problem, input, &Parameter::max, std::greater{}, "above the stated maximum");
}

std::optional<std::string> below_range(const Problem& problem, const Json& input) {
    return past_range(problem, input, &Parameter::min, std::less{}, "below the stated minimum");
}

bool is_smaller(const Json& input, const Json& other) {
    return bulk_of(input) < bulk_of(other);
}

}  // namespace judge
