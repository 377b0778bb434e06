#include "judge/wire.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "model/text.h"

namespace judge {
namespace {

void append_value(std::string& words, const Json& value, const Type& type) {
    auto out = std::back_inserter(words);
    if (!type.is_scalar()) {
        fmt::format_to(out, " a{}", value.size());
        const Type item_type = type.item();
        for (const Json& item : value) {
            append_value(words, item, item_type);
        }
    } else if (value.is_string()) {
        constexpr std::string_view digits = "0123456789abcdef";
        words += " s";
        for (const unsigned char byte : value.get_ref<const std::string&>()) {
            words += {digits[byte / 16], digits[byte % 16]};
        }
    } else if (type.scalar == Scalar::boolean) {
        words += value.get<bool>() ? " b1" : " b0";
    } else if (type.scalar == Scalar::real) {
        fmt::format_to(out, " d{}", value.get<double>());
    } else {
        fmt::format_to(out, " i{}", value.get<std::int64_t>());
    }
}

/// Takes the next word off the front of `words`.
std::string_view take_word(std::string_view& words) {
    words.remove_prefix(std::min(words.find_first_not_of(' '), words.size()));
    const auto word = words.substr(0, words.find(' '));
    words.remove_prefix(word.size());
    return word;
}

template <class Number, class... Base>
std::optional<Number> parse_number(std::string_view text, Base... base) {
    Number number{};
    const auto [end, fault] =
        std::from_chars(text.data(), text.data() + text.size(), number, base...);
    return fault == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                    : std::nullopt;
}

std::optional<std::string> parse_hex(std::string_view digits) {
    std::string bytes;
    for (; digits.size() > 1; digits.remove_prefix(2)) {
        const auto byte = parse_number<unsigned char>(digits.substr(0, 2), 16);
        if (!byte) {
            return std::nullopt;
        }
        bytes += static_cast<char>(*byte);
    }
    return digits.empty() ? std::optional(std::move(bytes)) : std::nullopt;
}

template <class Value>
std::optional<Json> as_json(std::optional<Value> value) {
    return value ? std::optional<Json>(std::in_place, *std::move(value)) : std::nullopt;
}

std::optional<Json> parse_real(std::string_view text) {
    return as_json(parse_number<double>(text.starts_with('+') ? text.substr(1) : text));
}

std::optional<Json> parse_integer(std::string_view text) {
    if (const auto integer = parse_number<std::int64_t>(text)) {
        return Json(*integer);
    }
    // A language with big integers can pass 64 bits. That is a wrong answer, not a broken line.
    const auto digits = text.substr(text.starts_with('-') ? 1 : 0);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    return parse_real(text).value_or(Json(HUGE_VAL));
}

std::optional<Json> take_value(std::string_view& words, int depth);

std::optional<Json> take_items(std::string_view& words, std::optional<std::size_t> count,
                               int depth) {
    // Drivers stop at the same depth, so a list that holds itself still gets an answer.
    if (!count || depth > max_json_depth) {
        return std::nullopt;
    }
    Json items = Json::array();
    while (items.size() < *count) {
        auto item = take_value(words, depth + 1);
        if (!item) {
            return std::nullopt;
        }
        items.push_back(*std::move(item));
    }
    return items;
}

std::optional<Json> take_value(std::string_view& words, int depth) {
    const auto word = take_word(words);
    const auto body = word.substr(word.empty() ? 0 : 1);
    switch (word.empty() ? ' ' : word.front()) {
        case 'i':
            return parse_integer(body);
        case 'd':
            return parse_real(body);
        case 'b':
            return body == "0" || body == "1" ? std::optional(Json(body == "1")) : std::nullopt;
        case 's':
            return as_json(parse_hex(body));
        case 'a':
            return take_items(words, parse_number<std::size_t>(body), depth);
        case 'n':
            return body.empty() ? std::optional(Json()) : std::nullopt;
        case 'o': {
            const auto description = parse_hex(body);
            return description ? std::optional(Json{{foreign_value_key, *description}})
                               : std::nullopt;
        }
        default:
            return std::nullopt;
    }
}

}  // namespace

std::string encode_value(const Json& value, const Type& type) {
    std::string words;
    append_value(words, value, type);
    return words;
}

std::string encode_request(const Problem& problem, const Json& input, std::size_t calls) {
    std::string arguments;
    for (const Parameter& param : problem.params) {
        append_value(arguments, input.at(param.name), param.type);
    }
    std::string line = fmt::format("i{}", calls);
    for (std::size_t call = 0; call < calls; ++call) {
        line += arguments;
    }
    return line += '\n';
}

std::optional<Json> decode_value(std::string_view words) {
    auto value = take_value(words, 0);
    return take_word(words).empty() ? std::move(value) : std::nullopt;
}

std::size_t decoded_size(std::string_view words) {
    std::size_t size = 0;
    for (auto word = take_word(words); !word.empty(); word = take_word(words)) {
        size += word.front() == 's' ? word.size() / 2 + 2 : word.size();
    }
    return size;
}

std::optional<Ready> parse_ready(std::string_view line) {
    if (take_word(line) != "ready") {
        return std::nullopt;
    }
    if (trim(line).empty()) {
        return Ready{};
    }
    const auto names = decode_value(line);
    if (!names || type_mismatch(*names, {Scalar::string, {Container::list}}, "")) {
        return std::nullopt;
    }
    return Ready{names->get<std::vector<std::string>>()};
}

std::optional<Answer> parse_answer(std::string_view line) {
    const bool is_answer = take_word(line) == "answer";
    const auto time = parse_number<std::int64_t>(take_word(line));
    if (!is_answer || !time || *time < 0) {
        return std::nullopt;
    }
    return Answer{std::chrono::nanoseconds(*time), line};
}

}  // namespace judge
