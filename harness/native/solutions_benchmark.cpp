// Every linked C++ variant on every bench input of its problem.

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>

#include "linked_solution.h"

namespace judge {
namespace {

void time_calls(benchmark::State& state, const LinkedSolution& solution, const Case& input) {
    if (const auto fault = solution.fault_on(input)) {
        state.SkipWithError(fault->c_str());
        return;
    }
    for ([[maybe_unused]] const auto iteration : state) {
        const auto call = solution.prepare(input);
        const auto start = std::chrono::steady_clock::now();
        call->run();
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        state.SetIterationTime(time.count());
    }
}

void register_inputs(const LinkedSolution& solution) {
    for (const Case& input : solution.data.bench) {
        auto name =
            fmt::format("{}/{}/{}", solution.problem.slug, solution.variant.name, input.name);
        std::erase(name, ' ');
        benchmark::RegisterBenchmark(
            name.c_str(), [&](benchmark::State& state) { time_calls(state, solution, input); })
            ->UseManualTime()
            ->Unit(benchmark::kMicrosecond);
    }
}

}  // namespace
}  // namespace judge

int main(int argc, char** argv) try {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    const auto solutions = judge::LinkedSolution::all();
    for (const auto& solution : solutions) {
        judge::register_inputs(solution);
    }
    benchmark::RunSpecifiedBenchmarks();
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 2;
}
