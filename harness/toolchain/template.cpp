#include "toolchain/template.h"

#include <re2/re2.h>
#include <kainjow/mustache.hpp>

#include "model/error.h"

namespace judge {
namespace {

namespace mustache = kainjow::mustache;

mustache::data to_mustache(const Json& value) {
    if (value.is_object()) {
        mustache::data object;
        for (const auto& member : value.items()) {
            object.set(member.key(), to_mustache(member.value()));
        }
        return object;
    }
    if (value.is_array()) {
        mustache::data list(mustache::data::type::list);
        for (const Json& item : value) {
            list.push_back(to_mustache(item));
        }
        return list;
    }
    if (value.is_boolean() || value.is_null()) {
        return {value == true};
    }
    return {value.is_string() ? value.get<std::string>() : value.dump()};
}

mustache::mustache compile(const Template& source) {
    mustache::mustache compiled(source.text);
    if (!compiled.is_valid()) {
        throw Error("{}: not a valid template: {}.", source.place, compiled.error_message());
    }
    return compiled;
}

}  // namespace

std::string Template::render(const Json& context) const {
    if (text.find("{{") == std::string::npos) {
        return text;
    }
    auto compiled = compile(*this);
    compiled.set_custom_escape([](const std::string& value) { return value; });
    return compiled.render(to_mustache(context));
}

std::string render_markup(const fs::path& file, const Json& context) {
    return compile({read_text(file), file}).render(to_mustache(context));
}

Pattern::Pattern(const Template& source, const Json& context)
    : expression_(std::make_shared<RE2>("(?m)" + source.render(context), RE2::Quiet)) {
    if (!expression_->ok()) {
        throw Error("{}: not a valid pattern: {}.", source.place, expression_->error());
    }
}

std::optional<Match> Pattern::find(std::string_view text, std::size_t from) const {
    std::vector<re2::StringPiece> groups(expression_->NumberOfCapturingGroups() + 1);
    if (from > text.size() ||
        !expression_->Match({text.data(), text.size()}, from, text.size(), RE2::UNANCHORED,
                            groups.data(), static_cast<int>(groups.size()))) {
        return std::nullopt;
    }
    Match match;
    for (const auto& group : groups) {
        match.emplace_back(group.data(), group.size());
    }
    return match;
}

std::vector<Match> Pattern::find_all(std::string_view text) const {
    std::vector<Match> matches;
    for (std::size_t from = 0; const auto match = find(text, from);) {
        const auto whole = match->front();
        from = whole.data() - text.data() + std::max<std::size_t>(whole.size(), 1);
        matches.push_back(*match);
    }
    return matches;
}

std::string Pattern::replace_all(
    std::string_view text, const std::function<std::string(const Match&)>& replacement) const {
    std::string result;
    std::size_t done = 0;
    for (const Match& match : find_all(text)) {
        const std::size_t start = match.front().data() - text.data();
        result += text.substr(done, start - done);
        result += replacement(match);
        done = start + match.front().size();
    }
    return result += text.substr(done);
}

std::string fill_groups(std::string_view text, const Match& match) {
    static const Pattern reference(Template{R"(\\(\d))"});
    return reference.replace_all(text, [&](const Match& found) {
        const std::size_t group = found[1].front() - '0';
        return std::string(group < match.size() ? match[group] : found.front());
    });
}

std::string literal_pattern(const std::string& text) {
    return RE2::QuoteMeta(text);
}

}  // namespace judge
