#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/case_file.h"
#include "model/problem.h"
#include "variant.h"

namespace judge {

/// A linked variant, with its problem and that problem's test data.
struct LinkedSolution {
    Variant variant;
    Problem problem;
    CaseFile data;

    /// Those of the repository's problems. Throws if a problem's data is broken.
    static std::vector<LinkedSolution> all();

    /// A fresh object with the arguments of `test`, ready to run.
    std::unique_ptr<judge_driver::Call> prepare(const Case& test) const;

    /// Runs `test`, and says what is wrong with the answer, if anything.
    std::optional<std::string> fault_on(const Case& test) const;

private:
    Json answer_to(const Case& test) const;
};

}  // namespace judge
