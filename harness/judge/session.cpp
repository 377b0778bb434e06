#include "judge/session.h"

#include <fmt/format.h>

#include "judge/wire.h"
#include "model/text.h"
#include "toolchain/signature.h"

namespace judge {
namespace {

constexpr std::size_t max_answer_bytes = 64 * megabyte;

/// A runtime takes a while to start, however tight the limit for a case is.
constexpr Seconds startup_allowance{3};

Command driver_command(const Program& program, const Limits& limits, const Scratch& folder) {
    Command command = program.command(program.language().run, limits.memory_mb);
    command.directory = folder.path();
    return command;
}

Outcome too_large() {
    return {Verdict::output_limit, fmt::format("The answer is larger than the limit of {} MB.",
                                               max_answer_bytes / megabyte)};
}

Outcome attach(Outcome outcome, Prints prints) {
    outcome.out = std::move(prints.out.head);
    outcome.err = std::move(prints.err.head);
    return outcome;
}

/// A long report keeps its start and its end: runtimes differ in which one holds the cause.
std::string excerpt(const std::string& report) {
    constexpr std::size_t half = 12;
    auto lines = lines_of(report);
    const auto gap = fmt::format("... {} more lines ...", lines.size() - 2 * half);
    if (lines.size() > 2 * half + 1) {
        lines.erase(lines.begin() + half + 1, lines.end() - half);
        lines[half] = gap;
    }
    return indent(first_lines(fmt::to_string(fmt::join(lines, "\n")), lines.size()));
}

}  // namespace

Session::Session(const Program& program, const Limits& limits)
    : program_(&program),
      limits_(limits),
      folder_(program.cache().scratch()),
      process_(driver_command(program, limits, folder_)) {
    start();
}

void Session::start() {
    const Event event = await(limits_.time_for(program_->language()) + startup_allowance);
    if (event != Event::line) {
        startup_ = failure(event);
        return;
    }
    const auto line = process_.take_line();
    const auto ready = parse_ready(line);
    if (!ready) {
        startup_ = garbled(line);
        return;
    }
    startup_ = with_prints({Verdict::accepted});
    if (ready->owners) {
        const auto method = method_name(program_->problem(), program_->language());
        const auto [index, remark] = choose_owner(*ready->owners, method, program_->language());
        if (!index) {
            startup_ = {Verdict::compile_error, remark};
        } else if (!remark.empty()) {
            notes_.push_back(remark);
        }
    }
}

Outcome Session::call(const Json& input, std::size_t calls) {
    process_.send(encode_request(program_->problem(), input, calls));
    if (const Event event = await(limits_.time_for(program_->language())); event != Event::line) {
        return failure(event);
    }
    const auto line = process_.take_line();
    const auto answer = parse_answer(line);
    if (answer && line.size() > max_answer_bytes &&
        decoded_size(answer->words) > max_answer_bytes) {
        return with_prints(too_large());
    }
    auto value = answer ? decode_value(answer->words) : std::nullopt;
    if (!value) {
        return garbled(line);
    }
    return with_prints({Verdict::accepted, "", std::move(value), answer->time});
}

Event Session::await(Seconds time_limit) {
    const auto memory_mb = limits_.memory_mb + program_->language().runtime_memory_mb;
    return process_.await({.cpu = time_limit,
                           .wall = time_limit + Seconds(1),
                           .wall_per_cpu = 20,
                           .memory_kb = memory_mb * 1024,
                           .line_bytes = 2 * max_answer_bytes});  // Strings travel as hex.
}

Outcome Session::failure(Event event) {
    Prints prints = process_.take_prints();
    const auto seconds = limits_.time_for(program_->language()).count();
    const auto printed = prints.out.bytes + prints.err.bytes;
    Outcome outcome;
    switch (event) {
        case Event::cpu_limit:
            outcome = {Verdict::time_limit,
                       fmt::format("It was still running after {:g} s of CPU time.", seconds)};
            if (printed > kept_print_bytes) {
                outcome.message += fmt::format(" It had printed {} KB by then.", printed / 1024);
            }
            break;
        case Event::wall_limit:
            outcome = {
                Verdict::time_limit,
                fmt::format("It passed the limit of {:g} s while hardly using the processor. "
                            "Is it asleep, or waiting for something?",
                            seconds)};
            break;
        case Event::memory_limit:
            outcome = {Verdict::memory_limit,
                       fmt::format("It used more than {} MB of memory.", limits_.memory_mb)};
            break;
        case Event::print_limit:
            outcome = {Verdict::output_limit,
                       fmt::format("It printed more than {} MB.", max_print_bytes / megabyte)};
            break;
        case Event::line_limit:
            outcome = too_large();
            break;
        case Event::line:
        case Event::exited:
            outcome = crash(prints);
            break;
    }
    return attach(std::move(outcome), std::move(prints));
}

Outcome Session::crash(const Prints& prints) const {
    // Runtimes report a crash last, so after a flood of prints only the tail can hold it.
    const Capture& err = prints.err;
    const bool is_whole = err.head.size() + err.tail.size() == err.bytes;
    auto told = program_->diagnose(err.head + (is_whole ? "" : "\n") + err.tail);
    if (!told.text.empty()) {
        told.hints.push_back(excerpt(told.text));
    }
    if (process_.exit().succeeded() || told.text.empty()) {
        told.hints.insert(told.hints.begin(),
                          fmt::format("The program ended with {} before it gave an answer.",
                                      process_.exit().describe()));
    }
    return {.verdict = told.verdict.value_or(Verdict::runtime_error),
            .message = fmt::to_string(fmt::join(told.hints, "\n")),
            .err_is_in_message = true};
}

Outcome Session::garbled(const std::string& line) {
    return with_prints(
        {Verdict::runtime_error,
         fmt::format("It wrote {} to file descriptor 4, which is the judge's reply pipe. "
                     "Print to stdout or stderr instead.",
                     brief(line.substr(0, 80), 40))});
}

Outcome Session::with_prints(Outcome outcome) {
    return attach(std::move(outcome), process_.take_prints());
}

}  // namespace judge
