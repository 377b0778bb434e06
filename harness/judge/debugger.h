#pragma once

#include "model/case.h"
#include "toolchain/program.h"

namespace judge {

/// Gives the terminal to the language's debugger, stopped in the method on this input.
/// `program` is a debug build, in a language that offers a debugger.
void debug_case(const Program& program, const Case& test);

}  // namespace judge
