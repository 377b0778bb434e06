#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "model/case.h"
#include "model/kit.h"
#include "model/problem.h"
#include "model/verdict.h"
#include "toolchain/language.h"

namespace judge {

/// A file to judge, and what it is judged as.
struct Solution {
    const Problem* problem = nullptr;
    const Language* language = nullptr;
    fs::path file;
    std::optional<std::string> variant;  ///< Nothing for a user's file.
    const Kit* kit = nullptr;

    /// The variant, or the file as the user would type it.
    std::string label() const { return variant.value_or(display_path(file)); }
};

/// What came of one call, or of starting up.
struct Outcome {
    Verdict verdict = Verdict::skipped;
    std::string message = {};  ///< Why it failed.
    std::optional<Json> actual = {};
    std::chrono::nanoseconds time{0};
    std::string out = {};
    std::string err = {};
    bool err_is_in_message = false;

    bool accepted() const { return verdict == Verdict::accepted; }
    bool failed() const { return !accepted() && verdict != Verdict::skipped; }
};

struct CaseResult {
    const Case* test = nullptr;
    Outcome outcome;
};

/// The judgement of one solution.
struct Result {
    Solution solution;
    Verdict verdict = Verdict::skipped;
    std::string message = {};
    std::vector<std::string> notes = {};
    std::vector<CaseResult> cases = {};
    std::optional<std::size_t> explained_case = {};  ///< The one that `message` is about.
    std::string startup_prints = {};                 ///< What a script printed as it loaded.
    std::size_t peak_memory_kb = 0;
};

}  // namespace judge
