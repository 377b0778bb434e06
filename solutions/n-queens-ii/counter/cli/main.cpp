#include "cli/command.h"
#include "threads.h"

int main(int argc, char** argv) {
    using namespace nqueens;
    const Usage usage{.name = "nqueens-count",
                      .examples =
                          "  nqueens-count 16\n"
                          "  nqueens-count 22 --shard 3/8 --checkpoint part-3.json",
                      .fixed_threads = std::nullopt};
    return run_command(argc, argv, usage, [](Ledger& ledger, const Options& options) {
        work_on_threads(ledger, find_kernel(options.isa), options.threads);
    });
}
