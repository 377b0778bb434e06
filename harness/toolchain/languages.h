#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "toolchain/language.h"

namespace judge {

/// Every language that is described. A broken description sets its own language aside.
class Languages {
public:
    /// Reads each `<folder>/<name>/language.json`. A later folder overrides an earlier one.
    explicit Languages(const std::vector<fs::path>& folders);

    /// By name.
    std::vector<const Language*> all() const;

    /// What is wrong with each description that could not be loaded, by name.
    const std::map<std::string, std::string>& faults() const { return faults_; }

    /// By name, alias or extension, in any letter case. Throws with the nearest name.
    const Language& find(std::string_view name) const;

    /// A comma list of names, or `all`.
    std::vector<const Language*> select(std::string_view list) const;

    /// The language that the extension of `file` stands for, or null.
    const Language* for_extension(const fs::path& file) const;

    /// The same, but throws with the extensions that are known.
    const Language& for_file(const fs::path& file) const;

private:
    std::string fault_list() const;

    std::map<std::string, Language> languages_;
    std::map<std::string, std::string> faults_;
};

}  // namespace judge
