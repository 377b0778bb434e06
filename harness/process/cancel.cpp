#include "process/cancel.h"

#include <atomic>
#include <csignal>

namespace judge {
namespace {

std::atomic<int> caught_signal = 0;
std::atomic<bool> is_cancelled = false;

}  // namespace

void catch_stop_signals() {
    struct sigaction action = {};
    action.sa_handler = [](int signal) { caught_signal = signal; };
    // A second signal of the same kind ends the judge at once; the supervisors still clean up.
    action.sa_flags = SA_RESETHAND;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) {  // Under nohup it stays ignored.
        sigaction(SIGHUP, &action, nullptr);
    }
}

int stop_signal() {
    return caught_signal;
}

void set_cancelled(bool cancelled) {
    is_cancelled = cancelled;
}

void throw_if_cancelled() {
    if (caught_signal != 0 || is_cancelled) {
        throw Cancelled();
    }
}

}  // namespace judge
