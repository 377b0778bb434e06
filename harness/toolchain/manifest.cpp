#include "toolchain/manifest.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <fstream>

// The file is the entry's size, then a stamp and a path on each line, then the line "end".

namespace judge {
namespace {

constexpr std::string_view manifest_name = ".manifest";

}  // namespace

std::string file_stamp(const fs::path& file) {
    struct stat status = {};
    if (stat(file.c_str(), &status) != 0) {
        return "absent";
    }
    // The change time catches an edit that keeps the size and puts the old time back.
    return fmt::format("{}:{}.{}:{}.{}", status.st_size, status.st_mtim.tv_sec,
                       status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

void write_manifest(const fs::path& folder, const std::vector<fs::path>& inputs,
                    fs::file_time_type started) {
    std::uintmax_t bytes = 0;
    std::string lines;
    for (const auto& file : fs::recursive_directory_iterator(folder)) {
        if (file.is_regular_file() && !file.is_symlink()) {
            bytes += file.file_size();
            lines += fmt::format("{} {}\n", file_stamp(file),
                                 file.path().lexically_relative(folder).string());
        }
    }
    for (const auto& input : inputs) {
        // A file that was saved during the build may have been read before the save.
        std::error_code absent;
        const auto saved = fs::last_write_time(input, absent);
        const bool raced = saved > started && saved <= fs::file_time_type::clock::now();
        lines += fmt::format("{} {}\n", raced ? "unknown" : file_stamp(input), input.string());
    }
    write_file(folder / manifest_name, fmt::format("{}\n{}end\n", bytes, lines));
}

bool manifest_holds(const fs::path& folder) {
    std::ifstream manifest(folder / manifest_name);
    std::string stamp;
    std::string path;
    std::getline(manifest, stamp);
    while (manifest >> stamp && stamp != "end" && manifest.ignore() &&
           std::getline(manifest, path)) {
        if (file_stamp(folder / path) != stamp) {
            return false;
        }
    }
    return manifest && stamp == "end";
}

std::uintmax_t manifest_bytes(const fs::path& folder) {
    std::uintmax_t bytes = 0;
    std::ifstream(folder / manifest_name) >> bytes;
    return bytes;
}

}  // namespace judge
