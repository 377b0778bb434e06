#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "trace/trace.h"

namespace judge {

/// One page that needs no network, for traces of one problem on one input. It opens on the
/// `chosen` one. `pages` holds its template, style and scripts, and `kit_style` draws the marks.
std::string traces_html(const std::vector<Trace>& traces, std::size_t chosen, const fs::path& pages,
                        const fs::path& kit_style);

}  // namespace judge
