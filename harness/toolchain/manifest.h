#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/file.h"

// The record, inside a cache entry, of what it holds and what it was made from.

namespace judge {

/// The size and times of a file. It changes whenever the file does.
std::string file_stamp(const fs::path& file);

/// Records every file in `folder`, and `inputs` as they were when the build `started`.
void write_manifest(const fs::path& folder, const std::vector<fs::path>& inputs,
                    fs::file_time_type started);

/// Whether the manifest is whole, and every file that it names is unchanged.
bool manifest_holds(const fs::path& folder);

/// The size of the entry's files, or 0 if that is not known.
std::uintmax_t manifest_bytes(const fs::path& folder);

}  // namespace judge
