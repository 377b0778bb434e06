#include "process/usage.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/utsname.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <thread>
#include <vector>

#include "model/file.h"
#include "model/text.h"
#include "process/descriptor.h"

namespace judge {
namespace {

/// The start of a /proc file. Empty if its process has gone, which can happen at any moment.
std::string read_proc(const fs::path& file) {
    const Descriptor descriptor(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 8192> block;
    const auto count = read(descriptor.get(), block.data(), block.size());
    return count > 0 ? std::string(block.data(), count) : "";
}

std::size_t leading_number(std::string_view text) {
    text = trim(text);
    std::size_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

/// The rest of the line that starts with `label`, after its colon.
std::string_view labelled_value(std::string_view text, std::string_view label) {
    const auto colon = text.find(':', text.find(label));
    if (colon == std::string_view::npos) {
        return {};
    }
    return trim(text.substr(colon + 1, text.find('\n', colon) - colon - 1));
}

/// Clock ticks of a process and of the children that it has reaped.
std::size_t ticks_of(const fs::path& process) {
    const auto stat = read_proc(process / "stat");
    const auto fields = split(std::string_view(stat).substr(stat.rfind(')') + 1), ' ');
    constexpr std::size_t utime = 12;  // Then stime, cutime and cstime.
    std::size_t ticks = 0;
    for (std::size_t i = utime; i < std::min(utime + 4, fields.size()); ++i) {
        ticks += leading_number(fields[i]);
    }
    return ticks;
}

void add_children(const fs::path& process, std::vector<fs::path>& processes) {
    std::error_code gone;
    for (fs::directory_iterator thread(process / "task", gone), end; !gone && thread != end;
         thread.increment(gone)) {
        const auto children = read_proc(thread->path() / "children");
        for (const auto child : split(children, ' ')) {
            if (!child.empty()) {
                processes.push_back(fs::path("/proc") / child);
            }
        }
    }
}

}  // namespace

Usage usage_below(pid_t root) {
    const fs::path root_folder = fmt::format("/proc/{}", root);
    std::size_t ticks = ticks_of(root_folder);
    std::size_t resident = 0;
    std::size_t peak = 0;
    std::vector<fs::path> waiting;
    add_children(root_folder, waiting);
    while (!waiting.empty()) {
        const fs::path process = std::move(waiting.back());
        waiting.pop_back();
        const auto status = read_proc(process / "status");
        resident += leading_number(labelled_value(status, "\nVmRSS"));
        peak = std::max(peak, leading_number(labelled_value(status, "\nVmHWM")));
        ticks += ticks_of(process);
        add_children(process, waiting);
    }
    return {Seconds(ticks) / sysconf(_SC_CLK_TCK), std::max(resident, peak)};
}

std::string describe_machine() {
    utsname system{};
    uname(&system);
    const auto processors = read_proc("/proc/cpuinfo");
    const auto model = labelled_value(processors, "model name");
    return fmt::format("{}, {}, {} {}", model.empty() ? system.machine : model,
                       counted(std::thread::hardware_concurrency(), "core"), system.sysname,
                       system.release);
}

}  // namespace judge
