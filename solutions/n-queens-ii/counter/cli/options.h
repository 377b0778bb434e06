#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "plan.h"

namespace nqueens {

/// How a program presents itself in --help.
struct Usage {
    std::string name;
    std::string examples;
    std::optional<int> fixed_threads;  ///< If set, there is no --threads.
};

struct Options {
    int n = 0;
    int threads = 1;
    bool unique = false;
    std::string isa = "auto";
    Shard shard;
    std::optional<std::filesystem::path> checkpoint;
    bool json = false;
};

/// Returns nothing after printing the help or the version.
/// Throws std::invalid_argument on bad usage.
std::optional<Options> parse_options(int argc, const char* const* argv, const Usage& usage);

}  // namespace nqueens
