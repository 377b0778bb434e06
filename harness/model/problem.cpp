#include "model/problem.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "model/text.h"

namespace judge {
namespace {

/// Names end up in generated source, so they must be names in every language.
std::string read_identifier(const Field& field) {
    static const RE2 identifier(R"([A-Za-z_]\w*)");
    if (!RE2::FullMatch(field.text(), identifier)) {
        field.refuse(brief(field.json()) + " is not a name made of letters, digits and _");
    }
    return field.text();
}

Type read_type(const Field& field) {
    const auto type = Type::parse(field.text());
    if (!type) {
        field.refuse(brief(field.json()) +
                     " is not a type. Use int, long, double, bool, char, string, T[] or list<T>");
    }
    return *type;
}

std::optional<Json> read_bound(const Field& parameter, std::string_view key) {
    const auto bound = parameter.find(key);
    if (!bound) {
        return std::nullopt;
    }
    const double value = bound->number();
    return bound->json().is_number_float() ? Json(value) : Json(bound->integer());
}

std::vector<Parameter> read_parameters(const Field& list) {
    std::vector<Parameter> params;
    for (const Field& field : list.items()) {
        Parameter param{read_identifier(field["name"]), read_type(field["type"]),
                        read_bound(field, "min"), read_bound(field, "max")};
        if (std::ranges::count(params, param.name, &Parameter::name) > 0) {
            field["name"].refuse(fmt::format("two parameters are named \"{}\"", param.name));
        }
        if (param.min && param.max && *param.min > *param.max) {
            field["min"].refuse("is greater than max");
        }
        params.push_back(std::move(param));
    }
    return params;
}

Checker read_checker(const Field& description) {
    const auto name = description.text_or("checker", "exact");
    if (name == "float") {
        return Checker::approximate;
    }
    if (name == "unordered") {
        return Checker::unordered;
    }
    if (name != "exact") {
        description["checker"].refuse(
            fmt::format("must be exact, float or unordered, not \"{}\"", name));
    }
    return Checker::exact;
}

}  // namespace

Problem Problem::load(const fs::path& root, const std::string& slug) {
    Problem problem;
    problem.root = root;
    problem.slug = slug;

    const auto file = display_path(problem.folder() / "problem.json");
    const Json document = parse_json(read_text(file), file);
    const Field description(document, file);
    description.check_format();
    description.refuse_slips_for({"aliases", "checker", "difficulty", "reference"});
    problem.title = description["title"].text();
    if (const auto number = description.find("number")) {
        problem.number = number->integer();
    }
    problem.aliases = description.texts_or_none("aliases");
    problem.difficulty = description.text_or("difficulty");
    problem.tags = description.texts_or_none("tags");
    problem.method = read_identifier(description["method"]);
    problem.params = read_parameters(description["params"]);
    problem.returns = read_type(description["returns"]);
    problem.checker = read_checker(description);
    problem.reference = description.text_or("reference");
    problem.kit = description.text_or("kit");
    return problem;
}

std::string Problem::heading() const {
    return number ? fmt::format("{}. {}", *number, title) : title;
}

std::string Problem::short_name() const {
    return number ? std::to_string(*number) : slug;
}

std::vector<std::string> Problem::names() const {
    std::vector<std::string> all = {lower_case(slug)};
    if (number) {
        all.push_back(std::to_string(*number));
    }
    std::ranges::transform(aliases, std::back_inserter(all), lower_case);
    return all;
}

std::vector<fs::path> Problem::solution_files() const {
    std::vector<fs::path> files;
    for (const auto& variant : entries_of(solutions_folder())) {
        for (const auto& file : entries_of(variant)) {
            if (lower_case(file.stem().string()) == "solution" &&
                variant.filename() != "rejected") {
                files.push_back(file);
            }
        }
    }
    return files;
}

}  // namespace judge
