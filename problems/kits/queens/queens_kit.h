#pragma once

#include "model/kit.h"

namespace judge::queens {

/// For problems that take a board size and return the boards, or how many there are.
class QueensKit : public Kit {
public:
    std::optional<std::string> explain(const Json& input, const Json& expected,
                                       const Json& actual) const override;
    std::optional<std::string> draw(const Json& answer) const override;
};

}  // namespace judge::queens
