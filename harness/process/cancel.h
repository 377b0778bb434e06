#pragma once

#include <exception>

namespace judge {

/// Unwinds the stack when work is cancelled, so that every child and scratch folder is released.
struct Cancelled : std::exception {};

/// From now on SIGINT, SIGTERM and SIGHUP cancel the work instead of killing the judge outright.
void catch_stop_signals();

/// The stop signal that came, or 0.
int stop_signal();

/// Cancels the work of every thread, or lets work start again. A stop signal is never withdrawn.
void set_cancelled(bool cancelled);

/// Every loop that waits calls this.
void throw_if_cancelled();

}  // namespace judge
