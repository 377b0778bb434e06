#pragma once

#include <sys/types.h>

#include <array>

#include "process/command.h"
#include "process/descriptor.h"

namespace judge {

struct Pipe {
    Descriptor read;
    Descriptor write;

    static Pipe open();
};

/// What the program gets as its descriptors 0 to 4. It inherits no others.
using Descriptors = std::array<int, 5>;

/// Whether the program shares the terminal with the judge, and so gets its Ctrl-C.
enum class Attachment { detached, shared };

/// Runs a program under a small process that adopts all of its descendants and kills them when
/// the program ends, when this object is destroyed, or when the judge dies, even by SIGKILL.
class Supervisor {
public:
    /// Returns once the program has started. Throws if it cannot.
    Supervisor(const Command& command, const Descriptors& descriptors, Attachment attachment);
    Supervisor(const Supervisor&) = delete;
    Supervisor& operator=(const Supervisor&) = delete;
    ~Supervisor();

    /// The supervising process: the root of the program's tree, and no part of it.
    pid_t pid() const { return pid_; }

    /// Becomes readable when the program has ended and nothing is left of its tree.
    int exit_descriptor() const { return status_.get(); }

    /// Blocks until then.
    Exit wait();

private:
    void release();

    pid_t pid_ = -1;
    Descriptor lifeline_;
    Descriptor status_;
};

}  // namespace judge
