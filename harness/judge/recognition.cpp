#include "judge/recognition.h"

#include <algorithm>
#include <cctype>
#include <vector>

#include "model/error.h"
#include "model/text.h"
#include "toolchain/signature.h"

namespace judge {
namespace {

using Problems = std::vector<const Problem*>;

Problems defined_in(const Source& source, const Catalogue& catalogue, const Language& language) {
    Problems problems;
    for (const Problem& problem : catalogue.problems()) {
        if (source.line_of(method_name(problem, language))) {
            problems.push_back(&problem);
        }
    }
    return problems;
}

/// "p0167_TwoSumII" as " p 167 two sum ii ", so that names can be matched word by word.
std::string as_words(std::string_view name) {
    static const Pattern word(Template{R"(0*(\d+)|([A-Z]?[a-z]+|[A-Z]+\b|[A-Z]))"});
    std::string spaced(name);
    std::ranges::replace(spaced, '_', ' ');
    std::string words = " ";
    for (const Match& match : word.find_all(spaced)) {
        words += lower_case(fill_groups(R"(\1\2 )", match));
    }
    return words;
}

/// The problem that `name` mentions: by its number, else by the longest of its other names.
const Problem* mentioned_in(const std::string& name, const Problems& problems) {
    const auto words = as_words(name);
    const Problem* best = nullptr;
    std::size_t best_score = 0;
    for (const Problem* problem : problems) {
        std::size_t score = 0;
        for (const auto& known : problem->names()) {
            if (words.find(as_words(known)) != std::string::npos) {
                const bool is_number = problem->number && known == problem->short_name();
                score = std::max(score, is_number ? std::string::npos : known.size());
            }
        }
        if (score >= best_score) {
            best = score == best_score ? nullptr : problem;
            best_score = score;
        }
    }
    return best;
}

std::string list_methods(const Problems& problems, const Language& language) {
    std::vector<std::string> lines;
    for (const Problem* problem : problems) {
        lines.push_back(fmt::format("{}  (--problem {})", method_name(*problem, language),
                                    problem->short_name()));
    }
    return indent(first_lines(fmt::to_string(fmt::join(lines, "\n")), 10));
}

}  // namespace

const Problem& recognise_problem(const Catalogue& catalogue, const fs::path& file,
                                 const Language& language) {
    const Source source(read_text(file, max_source_bytes), language);
    const Problems defined = defined_in(source, catalogue, language);
    if (defined.size() == 1) {
        return *defined.front();
    }
    Problems all;
    for (const Problem& problem : catalogue.problems()) {
        all.push_back(&problem);
    }
    const Problems& candidates = defined.empty() ? all : defined;
    if (const Problem* named = mentioned_in(file.stem(), candidates)) {
        return *named;
    }
    if (!defined.empty()) {
        throw Error("{} has the methods of several problems. Choose one with --problem:\n{}",
                    file.string(), list_methods(defined, language));
    }
    std::string faults;
    for (const auto& [slug, fault] : catalogue.faults()) {
        faults += fmt::format("The problem {} could not be loaded: {}\n", slug, fault);
    }
    throw Error("{}{} defines the method of no problem in {}.{}{}", faults, file.string(),
                (catalogue.root() / "problems").string(),
                all.empty() ? "" : " It needs one of these, outside any comment:\n",
                list_methods(all, language));
}

std::optional<std::string> missing_method(const Catalogue& catalogue, const Solution& solution,
                                          const Source& source) {
    const Language& language = *solution.language;
    const auto method = method_name(*solution.problem, language);
    if (source.line_of(method)) {
        return std::nullopt;
    }
    const auto missing =
        fmt::format("{} does not define {}, the method of {}.", display_path(solution.file), method,
                    solution.problem->heading());
    if (const auto others = defined_in(source, catalogue, language); !others.empty()) {
        return fmt::format("{} It defines:\n{}", missing, list_methods(others, language));
    }
    const bool is_hidden = source.text().find(method) != std::string::npos;
    return fmt::format("{}{} It should look like this:\n{}", missing,
                       is_hidden ? " Is it commented out?" : "",
                       indent(make_stub(*solution.problem, language)));
}

}  // namespace judge
