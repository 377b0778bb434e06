#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/json.h"
#include "model/problem.h"

// The lines that the judge and a driver exchange. docs/adding-a-language.md gives the format.
// Every value carries a tag, so a driver needs no JSON parser and no knowledge of the signature,
// and an answer of the wrong type arrives as what it is.

namespace judge {

/// The words for `value`, each with a space before it. `value` must be of `type`.
std::string encode_value(const Json& value, const Type& type);

/// Asks for `calls` calls with this input, each on a fresh object and fresh arguments.
std::string encode_request(const Problem& problem, const Json& input, std::size_t calls = 1);

/// The value that `words` spell, and nothing if they spell no value or more than one.
/// What a driver has no tag for arrives as its description, under `foreign_value_key`.
std::optional<Json> decode_value(std::string_view words);

/// The size of that value as compact JSON, near enough, without building it.
std::size_t decoded_size(std::string_view words);

struct Ready {
    /// The classes that have the method, from a driver that finds them by reflection.
    std::optional<std::vector<std::string>> owners;
};

struct Answer {
    std::chrono::nanoseconds time;  ///< Of all the calls together.
    std::string_view words;         ///< The last call's value. A view of the line.
};

std::optional<Ready> parse_ready(std::string_view line);
std::optional<Answer> parse_answer(std::string_view line);

}  // namespace judge
