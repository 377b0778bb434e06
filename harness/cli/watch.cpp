#include "cli/watch.h"

#include <fmt/chrono.h>

#include <future>
#include <thread>

#include "cli/context.h"
#include "model/error.h"
#include "process/cancel.h"
#include "toolchain/manifest.h"

// It polls by name. Change events would miss a save by rename, and WSL's and network drives
// send none.

namespace judge {
namespace {

constexpr std::chrono::milliseconds poll_period{60};

/// The content counts too, since some file systems keep times only to the second.
std::string snapshot(const std::vector<fs::path>& files) {
    std::string state;
    for (const auto& file : files) {
        state += file_stamp(file);
        try {
            state += fs::is_regular_file(file) ? read_bytes(file, max_source_bytes) : "";
        } catch (const std::exception&) {
            state += "unreadable";  // Being replaced just now, or so large that the stamp must do.
        }
    }
    return state;
}

/// Returns once the files differ from `state` and have settled, or a stop signal came.
void await_save(const std::vector<fs::path>& files, const std::string& state) {
    for (std::string previous = state; stop_signal() == 0;) {
        std::this_thread::sleep_for(poll_period);
        auto current = snapshot(files);
        if (current != state && current == previous) {
            return;
        }
        previous = std::move(current);
    }
}

void run_pass(const Terminal& terminal, const std::function<void()>& work) {
    const auto time = fmt::format("{:%H:%M:%S}", fmt::localtime(std::time(nullptr)));
    print(terminal.paint(Style::faint, fmt::format("{:-<{}}", "-- " + time + " ", terminal.width)) +
          "\n");
    try {
        work();
    } catch (const Cancelled&) {
        print(stop_signal() == 0 ? "Saved again, so that run was cancelled.\n" : "");
        return;
    } catch (const std::exception& error) {
        complain(error.what());
    }
    print("\n" + terminal.paint(Style::faint, "Watching for the next save. Ctrl-C ends it.") +
          "\n");
}

}  // namespace

void watch(const std::vector<fs::path>& files, const Terminal& terminal,
           const std::function<void()>& work) {
    for (const auto& file : files) {
        if (!fs::exists(file)) {
            throw Error("Cannot watch {}: there is no such file.", file.string());
        }
    }
    while (true) {
        set_cancelled(false);
        throw_if_cancelled();
        const auto state = snapshot(files);
        auto pass = std::async(std::launch::async, run_pass, terminal, work);
        await_save(files, state);
        set_cancelled(true);
        pass.get();
    }
}

}  // namespace judge
