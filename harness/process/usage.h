#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <string>

namespace judge {

using Seconds = std::chrono::duration<double>;

struct Usage {
    Seconds cpu{0};
    std::size_t memory_kb = 0;  ///< Resident now, or at one process's peak if that was more.
};

/// What all the descendants of `root` use, from /proc.
///
/// The kernel's own limits do not serve: RLIMIT_AS stops the JVM, Node, Go, .NET and ASan from
/// starting, and ru_maxrss inherits the size of the parent.
Usage usage_below(pid_t root);

/// The processor, its cores and the system, for the record of a measurement.
std::string describe_machine();

}  // namespace judge
