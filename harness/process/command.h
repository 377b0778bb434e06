#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace judge {

/// A program to start. No shell ever sees it.
struct Command {
    std::vector<std::string> arguments;    ///< The first is the program: a path, or a name on PATH.
    std::filesystem::path directory = {};  ///< Empty for the judge's own.
    std::map<std::string, std::string> environment = {};  ///< On top of the judge's own.
};

/// How a program ended.
struct Exit {
    int code = 0;
    int signal = 0;

    bool succeeded() const { return code == 0 && signal == 0; }

    /// "exit code 1", or "signal SIGSEGV (Segmentation fault)".
    std::string describe() const;
};

/// The executable that `name` means: itself if it has a slash, else the first in `first_folders`
/// and then on PATH.
std::optional<std::filesystem::path> find_program(
    const std::string& name, const std::vector<std::filesystem::path>& first_folders = {});

/// The file of the running program.
std::filesystem::path own_executable();

}  // namespace judge
