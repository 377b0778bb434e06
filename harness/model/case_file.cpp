#include "model/case_file.h"

#include <re2/re2.h>

#include <algorithm>
#include <initializer_list>

#include "model/case_text.h"
#include "model/case_values.h"
#include "model/error.h"
#include "model/text.h"

namespace judge {
namespace {

/// A key without its letter case and punctuation: `expectedOutput` meets `expected_output`.
std::string plain_key(std::string_view key) {
    auto plain = lower_case(key);
    std::erase_if(plain,
                  [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    return plain;
}

std::optional<Field> member_called(const Field& object,
                                   std::initializer_list<std::string_view> spellings) {
    std::optional<Field> found;
    for (const auto& [key, member] : object.members()) {
        if (std::ranges::count(spellings, plain_key(key)) == 0) {
            continue;
        }
        if (found && found->json() != member.json()) {
            member.refuse(fmt::format("disagrees with {}. Keep one", found->place()));
        }
        found = member;
    }
    return found;
}

/// A mistyped "expected" must not pass for a case that leaves its answer to the reference.
void refuse_unknown_keys(const Field& entry) {
    const std::vector<std::string> known = {"input",   "expected",   "output", "expectedoutput",
                                            "name",    "id",         "note",   "description",
                                            "comment", "explanation"};
    for (const auto& [key, member] : entry.members()) {
        if (std::ranges::count(known, plain_key(key)) == 0) {
            member.refuse("a case has no such field. " + did_you_mean(key, known));
        }
    }
}

Case read_json_case(const Problem& problem, const Field& entry) {
    const auto input = entry.json().is_object() ? member_called(entry, {"input"}) : std::nullopt;
    if (!input) {
        return {"", input_from_json(problem, entry.json(), entry.place()), std::nullopt};
    }
    Case test{"", input_from_json(problem, input->json(), input->place()), std::nullopt};
    if (const auto name = member_called(entry, {"name"})) {
        test.name = name->json().is_string() ? name->text() : brief(name->json());
    }
    const auto answer = member_called(entry, {"expected", "output", "expectedoutput"});
    if (!answer) {
        refuse_unknown_keys(entry);
    } else if (!answer->json().is_null()) {
        test.expected = answer_from_json(problem, answer->json(), answer->place());
    }
    return test;
}

std::vector<Case> read_json_list(const Problem& problem, const std::optional<Field>& list) {
    std::vector<Case> cases;
    for (const Field& entry : list ? list->items() : std::vector<Field>{}) {
        cases.push_back(read_json_case(problem, entry));
    }
    return cases;
}

CaseFile read_json_cases(const Problem& problem, const Field& document) {
    if (document.json().is_array()) {
        return {read_json_list(problem, document), {}};
    }
    if (document.find("format")) {
        document.check_format();
    }
    if (member_called(document, {"input"})) {
        return {{read_json_case(problem, document)}, {}};
    }
    const auto cases = member_called(document, {"cases"});
    return {read_json_list(problem, cases ? cases : document["cases"]),
            read_json_list(problem, member_called(document, {"bench"}))};
}

/// What is copied from a chat or a README often comes inside a Markdown code fence.
void blank_fence(std::string& text) {
    const auto body = trim(text);
    if (body.starts_with("```") && body.ends_with("\n```")) {
        const std::size_t start = body.data() - text.data();
        std::fill_n(&text[start + body.size() - 3], 3, ' ');
        std::fill_n(&text[start], body.find('\n'), ' ');
    }
}

/// A file of bare values starts with a bracket too, if the first parameter is a list.
bool is_json_document(const Problem& problem, const std::string& text, const std::string& name) {
    static const RE2 opens_object(R"(^\s*(?:\[\s*)?(?:\{|//|/\*))");
    if (RE2::PartialMatch(text, opens_object)) {
        return true;
    }
    const bool takes_list = !problem.params.empty() && !problem.params.front().type.is_scalar();
    return trim(text).starts_with('[') && (!takes_list || lower_case(name).ends_with(".json"));
}

}  // namespace

CaseFile parse_cases(const Problem& problem, std::string text, const std::string& name) {
    blank_fence(text);
    CaseFile file;
    if (is_json_document(problem, text, name)) {
        const Json document = parse_json(std::move(text), name);
        file = read_json_cases(problem, Field(document, name));
    } else {
        file.cases = read_text_cases(problem, text, name);
    }
    if (file.cases.empty()) {
        throw Error("{} holds no cases, and a run of no cases proves nothing. Add one.", name);
    }
    for (auto* cases : {&file.cases, &file.bench}) {
        for (Case& test : *cases) {
            if (test.name.empty()) {
                test.name = describe_input(test.input);
            }
        }
    }
    return file;
}

CaseFile read_cases(const Problem& problem, const fs::path& file) {
    return parse_cases(problem, read_text(file), display_path(file));
}

}  // namespace judge
