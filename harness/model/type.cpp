#include "model/type.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "model/text.h"

namespace judge {
namespace {

/// In the order of `Scalar`.
constexpr std::array<std::string_view, 6> scalar_names = {"int",  "long", "double",
                                                          "bool", "char", "string"};

template <class Integer>
bool fits_in(const Json& value) {
    if (value.is_number_unsigned()) {
        return std::in_range<Integer>(value.get<std::uint64_t>());
    }
    return value.is_number_integer() && std::in_range<Integer>(value.get<std::int64_t>());
}

bool is_of(const Json& value, Scalar scalar) {
    switch (scalar) {
        case Scalar::int32:
            return fits_in<std::int32_t>(value);
        case Scalar::int64:
            return fits_in<std::int64_t>(value);
        case Scalar::real:
            return value.is_number();
        case Scalar::boolean:
            return value.is_boolean();
        case Scalar::character:
            return value.is_string() && code_points(value.get<std::string>()).size() == 1;
        case Scalar::string:
            return value.is_string();
    }
    return false;
}

std::string_view kind_of(const Json& value) {
    if (value.is_number()) {
        return value.is_number_float() ? "a floating-point number" : "an integer";
    }
    if (value.is_string()) {
        return "a string";
    }
    if (value.is_boolean()) {
        return "a bool";
    }
    if (value.is_null()) {
        return "nothing";
    }
    return value.is_array() ? "a list" : "an object";
}

struct Misfit {
    std::string indices;
    const Json* value;
    Type due;
};

std::optional<Misfit> find_misfit(const Json& value, const Type& type) {
    if (type.is_scalar() ? !is_of(value, type.scalar) : !value.is_array()) {
        return Misfit{"", &value, type};
    }
    if (!type.is_scalar()) {
        const Type item = type.item();
        for (std::size_t i = 0; i < value.size(); ++i) {
            if (auto misfit = find_misfit(value[i], item)) {
                misfit->indices = fmt::format("[{}]{}", i, misfit->indices);
                return misfit;
            }
        }
    }
    return std::nullopt;
}

bool overflows(const Misfit& misfit) {
    const bool integer_is_due = misfit.due.is_scalar() && (misfit.due.scalar == Scalar::int32 ||
                                                           misfit.due.scalar == Scalar::int64);
    // The parser turns a whole number past 64 bits into a double.
    const Json& value = *misfit.value;
    return integer_is_due && (value.is_number_integer() ||
                              (value.is_number() && std::abs(value.get<double>()) >= 0x1p63));
}

}  // namespace

std::optional<Type> Type::parse(std::string_view spelling) {
    std::vector<Container> containers;
    for (spelling = trim(spelling); containers.size() <= max_json_depth;
         spelling = trim(spelling)) {
        if (spelling.ends_with("[]")) {
            containers.insert(containers.begin(), Container::array);
            spelling.remove_suffix(2);
        } else if (spelling.starts_with("list<") && spelling.ends_with('>')) {
            containers.insert(containers.begin(), Container::list);
            spelling = spelling.substr(5, spelling.size() - 6);
        } else {
            break;
        }
    }
    const auto* const name = std::ranges::find(scalar_names, spelling);
    if (name == scalar_names.end()) {
        return std::nullopt;
    }
    return Type{static_cast<Scalar>(name - scalar_names.begin()), containers};
}

std::string Type::name() const {
    if (is_scalar()) {
        return std::string(scalar_names.at(static_cast<std::size_t>(scalar)));
    }
    return containers.back() == Container::array ? item().name() + "[]"
                                                 : fmt::format("list<{}>", item().name());
}

Type Type::item() const {
    return {scalar, {containers.begin(), containers.end() - 1}};
}

std::optional<std::string> type_mismatch(const Json& value, const Type& type,
                                         std::string_view subject) {
    const auto misfit = find_misfit(value, type);
    if (!misfit) {
        return std::nullopt;
    }
    const auto place = misfit->indices.empty()
                           ? std::string(subject)
                           : fmt::format("item {} of {}", misfit->indices, subject);
    const auto name = misfit->due.name();
    const auto due = fmt::format("{} {}", name.starts_with('i') ? "an" : "a", name);
    if (misfit->value->is_object() && misfit->value->contains(foreign_value_key)) {
        const Json& description = misfit->value->at(foreign_value_key);
        return fmt::format(
            "{} is {}, but {} is due", place,
            description.is_string() ? description.get<std::string>() : brief(description), due);
    }
    if (overflows(*misfit)) {
        return fmt::format("{} is {}, which does not fit in {}", place, brief(*misfit->value), due);
    }
    return fmt::format("{} is {} ({}), but {} is due", place, brief(*misfit->value),
                       kind_of(*misfit->value), due);
}

}  // namespace judge
