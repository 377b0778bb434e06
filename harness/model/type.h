#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/json.h"

namespace judge {

enum class Scalar { int32, int64, real, boolean, character, string };

/// `T[]` and `list<T>` hold the same values. Some languages spell them differently.
enum class Container { array, list };

/// The type of a parameter or an answer: a scalar inside any number of containers.
struct Type {
    Scalar scalar = Scalar::int32;
    std::vector<Container> containers;  ///< Innermost first.

    /// Reads a spelling such as `list<int[]>`.
    static std::optional<Type> parse(std::string_view spelling);

    std::string name() const;
    bool is_scalar() const { return containers.empty(); }

    /// The type of the items. Not for scalars.
    Type item() const;

    bool operator==(const Type&) const = default;
};

/// A value that JSON cannot spell is an object with only this key, and a description under it.
constexpr const char* foreign_value_key = "unsupported";

/// Why `value` is not of `type`, as in `item [2] is "x" (a string), but an int is due`.
/// `subject` names the whole value. Nothing, if it is of that type.
std::optional<std::string> type_mismatch(const Json& value, const Type& type,
                                         std::string_view subject);

}  // namespace judge
