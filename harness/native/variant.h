#pragma once

#include <string>
#include <vector>

#include "call.h"

// What a generated unit sees. It has no JSON, which would more than double each unit's build.

namespace judge {

/// A C++ solution that is linked into this program.
struct Variant {
    std::string problem;
    std::string name;
    judge_driver::Call* (*prepare)(judge_driver::Reader& arguments);
};

/// Each unit calls this before `main`. Returns true, to initialise a constant with.
bool enroll(Variant variant);

const std::vector<Variant>& enrolled_variants();

}  // namespace judge
