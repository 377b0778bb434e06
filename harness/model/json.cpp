#include "model/json.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "model/error.h"
#include "model/text.h"

namespace judge {
namespace {

/// Objects keep their order, at the price of a linear search for each member.
constexpr std::size_t max_members = 1000;

/// The index of the last character of the string or comment that starts at `start`.
std::size_t end_of_token(const std::string& text, std::size_t start) {
    if (text[start] == '"') {
        std::size_t i = start + 1;
        while (i < text.size() && text[i] != '"') {
            i += text[i] == '\\' ? 2 : 1;
        }
        return i;
    }
    const std::string_view closer = text[start + 1] == '/' ? "\n" : "*/";
    return std::min(text.find(closer, start + 2), text.size()) + closer.size() - 1;
}

/// Blanks trailing commas, which the parser refuses, and stops deep nesting before it is built.
void prescan(std::string& text, std::string_view source) {
    int depth = 0;
    std::size_t previous = 0;  // The last character that is neither blank nor in a comment.
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char symbol = text[i];
        if (symbol == '/' && (text[i + 1] == '/' || text[i + 1] == '*')) {
            i = end_of_token(text, i);
        } else if (symbol == '"') {
            previous = i;
            i = end_of_token(text, i);
        } else if (symbol == ']' || symbol == '}') {
            --depth;
            if (text[previous] == ',') {
                text[previous] = ' ';
            }
            previous = i;
        } else if ((symbol == '[' || symbol == '{') && ++depth > max_json_depth) {
            throw Error("{} is nested deeper than the limit of {} levels.", source, max_json_depth);
        } else if (symbol > ' ') {
            previous = i;
        }
    }
}

/// Reports syntax errors, and refuses a key that an object has twice: the parser would silently
/// keep the last value.
class StrictCheck : public nlohmann::json_sax<Json> {
public:
    explicit StrictCheck(std::string_view source) : source_(source) {}

    bool start_object(std::size_t /*size*/) override {
        keys_.emplace_back();
        return true;
    }
    bool key(string_t& name) override {
        if (!keys_.back().insert(name).second) {
            throw Error("{}: an object has the key {} twice. Keep one.", source_, brief(name));
        }
        if (keys_.back().size() > max_members) {
            throw Error("{}: an object has more than the limit of {} members.", source_,
                        max_members);
        }
        return true;
    }
    bool end_object() override {
        keys_.pop_back();
        return true;
    }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& failure) override {
        const std::string_view text = failure.what();  // "[json.exception.id] what is wrong"
        throw Error("{} is not valid JSON: {}", source_,
                    abbreviate(text.substr(text.find("] ") + 2), 200));
    }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }

private:
    std::string_view source_;
    std::vector<std::set<std::string>> keys_;
};

}  // namespace

Json parse_json(std::string text, std::string_view source) {
    prescan(text, source);
    StrictCheck check(source);
    Json::sax_parse(text, &check, Json::input_format_t::json, /*strict=*/true,
                    /*ignore_comments=*/true);
    return Json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
}

std::string brief(const Json& value, std::size_t limit) {
    if (value.is_number_float() && !std::isfinite(value.get<double>())) {
        return fmt::to_string(value.get<double>());  // JSON would spell it null.
    }
    return abbreviate(value.dump(-1, ' ', false, Json::error_handler_t::replace), limit);
}

Field::Field(const Json& value, std::string file, std::string path)
    : value_(&value), file_(std::move(file)), path_(std::move(path)) {}

Field Field::operator[](std::string_view key) const {
    auto member = find(key);
    if (!member) {
        refuse(fmt::format("the field \"{}\" is missing", key));
    }
    return *std::move(member);
}

std::optional<Field> Field::find(std::string_view key) const {
    demand(value_->is_object(), "an object");
    const auto member = value_->find(std::string(key));
    if (member == value_->end()) {
        return std::nullopt;
    }
    return Field(*member, file_, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key));
}

std::vector<Field> Field::items() const {
    demand(value_->is_array(), "a list");
    std::vector<Field> fields;
    for (const Json& item : *value_) {
        fields.emplace_back(item, file_, fmt::format("{}[{}]", path_, fields.size()));
    }
    return fields;
}

std::map<std::string, Field> Field::members() const {
    demand(value_->is_object(), "an object");
    std::map<std::string, Field> fields;
    for (const auto& member : value_->items()) {
        fields.emplace(member.key(), (*this)[member.key()]);
    }
    return fields;
}

std::string Field::text() const {
    demand(value_->is_string(), "a string");
    return value_->get<std::string>();
}

std::vector<std::string> Field::texts() const {
    std::vector<std::string> values;
    for (const Field& item : items()) {
        values.push_back(item.text());
    }
    return values;
}

std::int64_t Field::integer() const {
    const bool overflows =
        value_->is_number_unsigned() && !std::in_range<std::int64_t>(value_->get<std::uint64_t>());
    demand(value_->is_number_integer() && !overflows, "a whole number of at most 64 bits");
    return value_->get<std::int64_t>();
}

double Field::number() const {
    demand(value_->is_number(), "a number");
    return value_->get<double>();
}

bool Field::boolean() const {
    demand(value_->is_boolean(), "true or false");
    return value_->get<bool>();
}

std::string Field::text_or(std::string_view key, std::string_view fallback) const {
    const auto member = find(key);
    return member ? member->text() : std::string(fallback);
}

std::vector<std::string> Field::texts_or_none(std::string_view key) const {
    const auto member = find(key);
    return member ? member->texts() : std::vector<std::string>{};
}

std::vector<Field> Field::items_or_none(std::string_view key) const {
    const auto member = find(key);
    return member ? member->items() : std::vector<Field>{};
}

void Field::refuse_slips_for(std::vector<std::string> keys) const {
    const auto known = keys;
    std::erase_if(keys, [&](const std::string& key) { return find(key).has_value(); });
    for (const auto& [key, member] : members()) {
        if (std::ranges::count(known, key) == 0 && nearest(key, keys)) {
            member.refuse("there is no such field. " + did_you_mean(key, keys));
        }
    }
}

void Field::check_format() const {
    const Field format = (*this)["format"];
    if (format.json().is_number_integer() && format.json() > format_version) {
        format.refuse(fmt::format("{} is newer than this judge reads ({}). Upgrade the judge",
                                  brief(format.json()), format_version));
    }
    format.demand(format.json() == format_version, fmt::to_string(format_version));
}

std::string Field::place() const {
    return path_.empty() ? file_ : fmt::format("{}: {}", file_, path_);
}

void Field::refuse(std::string_view complaint) const {
    throw Error("{}: {}{}", place(), complaint,
                complaint.ends_with('?') || complaint.ends_with('.') ? "" : ".");
}

void Field::demand(bool holds, std::string_view kind) const {
    if (!holds) {
        refuse(fmt::format("must be {}, not {}", kind, brief(*value_)));
    }
}

}  // namespace judge
