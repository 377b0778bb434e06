#include "model/case_values.h"

#include <re2/re2.h>

#include <algorithm>
#include <string>
#include <vector>

#include "model/case.h"
#include "model/error.h"
#include "model/text.h"

namespace judge {
namespace {

/// Cuts typed text at the commas and line ends that lie outside brackets and quotes.
std::vector<std::string_view> split_arguments(std::string_view text) {
    std::vector<std::string_view> arguments;
    int depth = 0;
    bool quoted = false;
    std::size_t start = 0;
    const auto cut = [&](std::size_t end) {
        const auto piece = trim(text.substr(start, end - start));
        if (piece.ends_with('=') && end < text.size()) {
            return;  // LeetCode's console puts the value on the line after "n =".
        }
        if (!piece.empty()) {
            arguments.push_back(piece);
        }
        start = end + 1;
    };
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char symbol = text[i];
        if (quoted) {
            quoted = symbol != '"';
            i += symbol == '\\' ? 1 : 0;
        } else if (symbol == '"') {
            quoted = true;
        } else if (symbol == '[' || symbol == '{') {
            ++depth;
        } else if (symbol == ']' || symbol == '}') {
            --depth;
        } else if (depth == 0 && (symbol == ',' || symbol == '\n')) {
            cut(i);
        }
    }
    cut(text.size());
    return arguments;
}

Json parse_value(std::string_view text, std::string_view place) {
    if (const auto word = lower_case(text.substr(0, 6)); word == "true" || word == "false") {
        return word == "true";
    }
    const bool is_structured = text.find_first_of("[{\"") == 0;
    if (!is_structured && !Json::accept(text, /*ignore_comments=*/true)) {
        throw Error(
            "{}: '{}' is not a value. Write one as in 8, \"text\" or [1,2], with commas between "
            "several.",
            place, abbreviate(text, 30));
    }
    return parse_json(std::string(text), fmt::format("{}: '{}'", place, abbreviate(text, 30)));
}

std::vector<std::string> parameter_names(const Problem& problem) {
    std::vector<std::string> names;
    std::ranges::transform(problem.params, std::back_inserter(names), &Parameter::name);
    return names;
}

/// The parameter that `key` means: an exact match, else one in another letter case.
std::string parameter_named(const Problem& problem, const std::string& key,
                            std::string_view place) {
    const auto names = parameter_names(problem);
    auto match = std::ranges::find(names, key);
    if (match == names.end()) {
        match = std::ranges::find(names, lower_case(key), lower_case);
    }
    if (match == names.end()) {
        throw Error("{}: {} has no parameter '{}'. {}", place, problem.method, key,
                    did_you_mean(key, names));
    }
    return *match;
}

void assign(Json& named, const std::string& name, Json value, std::string_view place) {
    if (named.contains(name)) {
        throw Error("{}: {} is given twice. Give each case on its own.", place, name);
    }
    named[name] = std::move(value);
}

Json checked_input(const Problem& problem, Json named, std::string_view place) {
    Json input = Json::object();
    for (const Parameter& param : problem.params) {
        if (!named.contains(param.name)) {
            throw Error("{}: there is no value for {}.", place, param.name);
        }
        if (const auto mismatch = type_mismatch(named[param.name], param.type, param.name)) {
            throw Error("{}: {}.", place, *mismatch);
        }
        input[param.name] = std::move(named[param.name]);
    }
    if (const auto complaint = below_range(problem, input)) {
        throw Error("{}: {}.", place, *complaint);
    }
    return input;
}

[[noreturn]] void refuse_count(const Problem& problem, std::size_t count, std::string_view place) {
    throw Error("{}: found {}, but {} takes {}: {}.", place, counted(count, "value"),
                problem.method, problem.params.size(), fmt::join(parameter_names(problem), ", "));
}

bool is_of_type(const Json& value, const Type& type) {
    return !type_mismatch(value, type, "");
}

Json checked_answer(const Problem& problem, Json value, std::string_view place) {
    if (const auto mismatch = type_mismatch(value, problem.returns, "the expected answer")) {
        throw Error("{}: {}.", place, *mismatch);
    }
    return value;
}

}  // namespace

Json input_from_text(const Problem& problem, std::string_view text, std::string_view place) {
    static const RE2 assignment(R"(([A-Za-z_]\w*)\s*[=:]\s*)");
    constexpr std::string_view label = "Input:";  // Easily copied along with an example.
    const auto arguments = split_arguments(text.substr(text.starts_with(label) ? label.size() : 0));
    if (arguments.size() == 1 && arguments.front().starts_with('{')) {
        return input_from_json(problem, parse_value(arguments.front(), place), place);
    }
    if (arguments.size() > problem.params.size()) {
        refuse_count(problem, arguments.size(), place);
    }
    Json named = Json::object();
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        re2::StringPiece rest(arguments[i].data(), arguments[i].size());
        std::string key = problem.params[i].name;
        RE2::Consume(&rest, assignment, &key);
        assign(named, parameter_named(problem, key, place),
               parse_value({rest.data(), rest.size()}, place), place);
    }
    return checked_input(problem, std::move(named), place);
}

Json input_from_json(const Problem& problem, const Json& value, std::string_view place) {
    const auto& params = problem.params;
    Json named = Json::object();
    if (value.is_object()) {
        for (const auto& member : value.items()) {
            assign(named, parameter_named(problem, member.key(), place), member.value(), place);
        }
    } else if (params.size() == 1 && is_of_type(value, params.front().type)) {
        // `s = "abc"` is typed text even where a bare string would do.
        const RE2 typed(params.front().name + R"(\s*=\s*".*")");
        if (value.is_string() && RE2::FullMatch(value.get<std::string>(), typed)) {
            return input_from_text(problem, value.get<std::string>(), place);
        }
        named[params.front().name] = value;
    } else if (value.is_string()) {
        return input_from_text(problem, value.get<std::string>(), place);
    } else if (value.is_array() && value.size() == params.size()) {
        for (std::size_t i = 0; i < params.size(); ++i) {
            named[params[i].name] = value[i];
        }
    } else if (params.size() == 1) {
        named[params.front().name] = value;
    } else {
        refuse_count(problem, value.is_array() ? value.size() : 1, place);
    }
    return checked_input(problem, std::move(named), place);
}

Json answer_from_text(const Problem& problem, std::string_view text, std::string_view place) {
    return checked_answer(problem, parse_value(trim(text), place), place);
}

Json answer_from_json(const Problem& problem, const Json& value, std::string_view place) {
    if (value.is_string() && !is_of_type(value, problem.returns)) {
        return answer_from_text(problem, value.get<std::string>(), place);
    }
    return checked_answer(problem, value, place);
}

}  // namespace judge
