#include "process/command.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>

#include "model/file.h"
#include "model/text.h"

namespace judge {

std::string Exit::describe() const {
    if (signal == 0) {
        return fmt::format("exit code {}", code);
    }
    const char* name = sigabbrev_np(signal);
    return name == nullptr ? fmt::format("signal {}", signal)
                           : fmt::format("signal SIG{} ({})", name, sigdescr_np(signal));
}

std::optional<fs::path> find_program(const std::string& name,
                                     const std::vector<fs::path>& first_folders) {
    std::vector<fs::path> folders = first_folders;
    if (name.find('/') != std::string::npos) {
        folders = {fs::current_path()};
    } else if (const char* path = std::getenv("PATH")) {
        for (const auto folder : split(path, ':')) {
            folders.emplace_back(folder);
        }
    }
    for (const auto& folder : folders) {
        const auto file = folder / name;
        if (access(file.c_str(), X_OK) == 0 && !fs::is_directory(file)) {
            return fs::absolute(file);
        }
    }
    return std::nullopt;
}

fs::path own_executable() {
    return fs::read_symlink("/proc/self/exe");
}

}  // namespace judge
