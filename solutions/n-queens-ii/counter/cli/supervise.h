#pragma once

#include <functional>
#include <optional>

#include "checkpoint.h"
#include "ledger.h"

namespace nqueens {

/// Runs `work`, which does the ledger's jobs, on another thread. Meanwhile it draws the progress
/// bar if stderr is a terminal, and saves the checkpoint: first, every second and last. On SIGINT
/// or SIGTERM it saves at once and lets the signal end the process.
void supervise(Ledger& ledger, const std::optional<Checkpoint>& checkpoint,
               const std::function<void()>& work);

}  // namespace nqueens
