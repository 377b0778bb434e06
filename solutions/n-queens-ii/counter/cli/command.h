#pragma once

#include <functional>

#include "cli/options.h"
#include "ledger.h"

namespace nqueens {

/// The exit status for bad usage, bad data or any other failure.
inline constexpr int failure_status = 2;

/// Gets the ledger's jobs done, wherever that may be.
using Engine = std::function<void(Ledger&, const Options&)>;

/// The whole program but for its engine: reads the arguments, counts, and prints the result or the
/// error. Returns the exit status.
int run_command(int argc, const char* const* argv, const Usage& usage, const Engine& engine);

}  // namespace nqueens
