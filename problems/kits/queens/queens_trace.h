#pragma once

#include "model/trace_kit.h"

namespace judge::queens {

/// For searches that fill the board row by row, and try each row's columns from the left.
class QueensTraceKit : public TraceKit {
public:
    std::string default_input() const override { return "4"; }
    std::unique_ptr<Narrator> narrator(const Field& view, const Json& input) const override;
};

}  // namespace judge::queens
