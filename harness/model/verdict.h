#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace judge {

enum class Verdict {
    accepted,
    wrong_answer,
    compile_error,
    runtime_error,
    time_limit,
    memory_limit,
    output_limit,
    judge_error,
    skipped,
};

struct VerdictWords {
    std::string_view name;   ///< In JSON, tables and folder names.
    std::string_view title;  ///< In a headline.
};

/// In the order of `Verdict`.
constexpr std::array<VerdictWords, 9> verdict_words = {{
    {"accepted", "Accepted"},
    {"wrong-answer", "Wrong Answer"},
    {"compile-error", "Compile Error"},
    {"runtime-error", "Runtime Error"},
    {"time-limit", "Time Limit Exceeded"},
    {"memory-limit", "Memory Limit Exceeded"},
    {"output-limit", "Output Limit Exceeded"},
    {"judge-error", "Judge Error"},
    {"skipped", "Skipped"},
}};

constexpr std::string_view name_of(Verdict verdict) {
    return verdict_words.at(static_cast<std::size_t>(verdict)).name;
}

constexpr std::string_view title_of(Verdict verdict) {
    return verdict_words.at(static_cast<std::size_t>(verdict)).title;
}

constexpr std::optional<Verdict> parse_verdict(std::string_view name) {
    for (std::size_t i = 0; i < verdict_words.size(); ++i) {
        if (verdict_words.at(i).name == name) {
            return static_cast<Verdict>(i);
        }
    }
    return std::nullopt;
}

}  // namespace judge
