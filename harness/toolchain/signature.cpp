#include "toolchain/signature.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <cctype>

#include "model/text.h"

namespace judge {
namespace {

std::string snake_case(std::string name) {
    static const RE2 after_capitals("([A-Z]+)([A-Z][a-z])");
    static const RE2 after_small("([a-z0-9])([A-Z])");
    RE2::GlobalReplace(&name, after_capitals, R"(\1_\2)");
    RE2::GlobalReplace(&name, after_small, R"(\1_\2)");
    return lower_case(name);
}

std::string spell(const Type& type, const Language& language) {
    if (const auto exact = language.types.find(type.name()); exact != language.types.end()) {
        return exact->second.text;
    }
    const auto* const general = type.containers.back() == Container::array ? "T[]" : "list<T>";
    return language.types.at(general).render({{"item", spell(type.item(), language)}});
}

Json type_context(const Type& type, const Language& language) {
    const Type scalar{type.scalar, {}};
    const auto depth = type.containers.size();
    return {{"type", spell(type, language)},
            {"scalar", scalar.name()},
            {"scalar_type", spell(scalar, language)},
            {"of_" + scalar.name(), true},
            {"depth", depth},
            {"is_scalar", depth == 0},
            {"is_nested", depth > 1}};
}

}  // namespace

std::string method_name(const Problem& problem, const Language& language) {
    std::string name = problem.method;
    if (language.method_case == "pascal") {
        name.front() = static_cast<char>(std::toupper(name.front()));
    }
    return language.method_case == "snake" ? snake_case(name) : name;
}

Json signature_context(const Problem& problem, const Language& language) {
    Json params = Json::array();
    for (const Parameter& param : problem.params) {
        Json context = type_context(param.type, language);
        context["name"] = language.method_case == "snake" ? snake_case(param.name) : param.name;
        context["index"] = params.size();
        context["last"] = params.size() + 1 == problem.params.size();
        params.push_back(std::move(context));
    }
    return {{"method", method_name(problem, language)},
            {"params", params},
            {"has_params", !params.empty()},
            {"arity", params.size()},
            {"returns", type_context(problem.returns, language)}};
}

std::string make_stub(const Problem& problem, const Language& language) {
    const auto file = language.folder / "stub.mustache";
    return Template{read_text(file), file}.render(signature_context(problem, language));
}

std::optional<std::string> cannot_hold(const Language& language, const Json& value,
                                       const Type& type) {
    const Capacity& holds = language.holds;
    if (std::ssize(type.containers) > holds.depth) {
        return fmt::format("{} has no way to pass a {}: its lists nest at most {} deep",
                           language.title, type.name(), holds.depth);
    }
    if (!type.is_scalar()) {
        const Type item_type = type.item();
        for (const Json& item : value) {
            if (auto reason = cannot_hold(language, item, item_type)) {
                return reason;
            }
        }
        return std::nullopt;
    }
    if (type.scalar == Scalar::int64 && holds.integer < Capacity().integer &&
        (value > holds.integer || value < -holds.integer)) {
        return fmt::format("{} cannot hold {} without rounding: its whole numbers end at {}",
                           language.title, brief(value), holds.integer);
    }
    if (type.scalar == Scalar::character &&
        std::int64_t{code_points(value.get<std::string>()).front()} > holds.character) {
        return fmt::format("{} cannot hold {} in one char", language.title, brief(value));
    }
    if (type.scalar == Scalar::string && !holds.nul &&
        value.get_ref<const std::string&>().find('\0') != std::string::npos) {
        return fmt::format("{} cannot hold a NUL character inside a string", language.title);
    }
    return std::nullopt;
}

}  // namespace judge
