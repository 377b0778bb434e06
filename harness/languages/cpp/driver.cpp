// Serves the judge's requests. See docs/adding-a-language.md for the protocol.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <vector>

#include "call.h"

namespace judge_driver {
namespace {

void send(std::FILE* replies, const std::string& line) {
    std::cout.flush();
    std::fflush(stdout);
    std::fwrite(line.data(), 1, line.size(), replies);
    if (std::fputc('\n', replies) == EOF || std::fflush(replies) != 0) {
        std::fputs("The solution closed the judge's reply pipe, file descriptor 4.\n", stderr);
        std::_Exit(1);
    }
}

std::string answer(const char* request) {
    Reader reader(request);
    std::vector<std::unique_ptr<Call>> calls(reader.read<std::size_t>());
    for (auto& call : calls) {
        call.reset(prepare_call(reader));
    }
    const auto start = std::chrono::steady_clock::now();
    for (const auto& call : calls) {
        call->run();
    }
    const std::chrono::nanoseconds time = std::chrono::steady_clock::now() - start;
    Writer writer;
    calls.back()->write_answer(writer);
    return "answer " + std::to_string(time.count()) + writer.words();
}

}  // namespace
}  // namespace judge_driver

// NOLINTNEXTLINE(bugprone-exception-escape): the runtime reports where the solution threw.
int main() {
    // Unbuffered, so that prints survive a crash.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
    std::FILE* const requests = fdopen(3, "r");
    std::FILE* const replies = fdopen(4, "w");
    if (requests == nullptr || replies == nullptr) {
        std::perror("The judge's pipes, file descriptors 3 and 4");
        return 1;
    }
    judge_driver::send(replies, "ready");
    char* request = nullptr;
    for (std::size_t capacity = 0; getline(&request, &capacity, requests) > 0;) {
        judge_driver::send(replies, judge_driver::answer(request));
    }
    std::free(request);
}
