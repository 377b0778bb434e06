// Times the counter and the plain bitmask search in one run, then holds their ratios to the
// targets. The exit status is 1 if a target is missed or a count is wrong.

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "known_counts.h"
#include "threads.h"

namespace nqueens {
namespace {

/// How many times as fast as `slower` the benchmark `faster` must be.
struct Target {
    const char* faster;
    const char* slower;
    double ratio;
};

constexpr std::array targets = {
    Target{"avx512/16", "baseline/16", 90}, Target{"avx2/16", "baseline/16", 50},
    Target{"scalar/16", "baseline/16", 5},  Target{"avx512/18", "baseline/16", 2},
    Target{"avx2/18", "baseline/16", 2},    Target{"two_threads/17", "one_thread/17", 1.8},
};

/// The baseline: three masks and recursion, with no symmetry.
Count bitmask_search(Lines all, Lines columns, Lines falling, Lines rising) {
    if (columns == all) {
        return 1;
    }
    Count count = 0;
    for (Lines free = all & ~(columns | falling | rising); free != 0; free &= free - 1) {
        const Lines queen = free & -free;
        count +=
            bitmask_search(all, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
    return count;
}

void add(std::string_view name, int n, int repetitions, const std::function<Count(Board)>& count) {
    const auto run = [=](benchmark::State& state) {
        for ([[maybe_unused]] auto iteration : state) {
            if (count(Board(n)) != known_counts[n]) {
                state.SkipWithError("wrong count");
                break;
            }
        }
    };
    benchmark::RegisterBenchmark(fmt::format("{}/{}", name, n).c_str(), run)
        ->Iterations(1)
        ->Repetitions(repetitions)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
}

void add_benchmarks() {
    const auto counter = [](Kernel kernel, int threads) {
        return [=](const Board& board) { return count_solutions(Plan(board), kernel, threads); };
    };
    add("baseline", 16, 2,
        [](const Board& board) { return bitmask_search(board.lines(), 0, 0, 0); });
    std::string_view previous_isa;
    for (const Kernel& kernel : available_kernels()) {
        if (std::exchange(previous_isa, kernel.isa) != kernel.isa) {
            add(kernel.isa, 16, 20, counter(kernel, 1));
            add(kernel.isa, 18, 5, counter(kernel, 1));
        }
    }
    add("one_thread", 19, 2, counter(find_kernel("auto"), 1));
    add("one_thread", 20, 1, counter(find_kernel("auto"), 1));
    add("one_thread", 17, 60, counter(find_kernel("auto"), 1));
    if (available_threads() >= 2) {
        add("two_threads", 17, 60, counter(find_kernel("auto"), 2));
    }
}

/// Keeps and shows each benchmark's best repetition, which other load disturbed the least.
class Scoreboard : public benchmark::ConsoleReporter {
public:
    Scoreboard() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        if (runs.front().run_type == Run::RT_Iteration) {
            const Run best = std::ranges::min(runs, {}, &Run::GetAdjustedRealTime);
            times_[best.run_name.function_name] = best.GetAdjustedRealTime();
            wrong_count_ |= std::ranges::any_of(runs, &Run::error_occurred);
            ConsoleReporter::ReportRuns({best});
        }
    }

    /// Prints each ratio, and returns whether all was well.
    bool judge() const {
        bool passed = !wrong_count_;
        for (const auto& [faster, slower, target] : targets) {
            fmt::print("{:<14} against {:<13}  target {:>4}  ", faster, slower, target);
            if (times_.contains(faster) && times_.contains(slower)) {
                const double ratio = times_.at(slower) / times_.at(faster);
                fmt::print("measured {:6.2f}  {}\n", ratio, ratio >= target ? "met" : "MISSED");
                passed &= ratio >= target;
            } else {
                fmt::print("not run\n");
            }
        }
        return passed;
    }

private:
    std::map<std::string, double> times_;
    bool wrong_count_ = false;
};

}  // namespace
}  // namespace nqueens

int main(int argc, char** argv) {
    // Repetitions take turns, so that a slow spell of the machine hits both sides of a ratio.
    std::string interleave = "--benchmark_enable_random_interleaving";
    std::vector<char*> arguments(argv, argv + argc);
    arguments.insert(arguments.begin() + 1, interleave.data());
    int count = argc + 1;
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) {
        return 2;
    }
    nqueens::add_benchmarks();
    nqueens::Scoreboard scoreboard;
    benchmark::RunSpecifiedBenchmarks(&scoreboard);
    return scoreboard.judge() ? 0 : 1;
}
