#include "judge/judging.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/checker.h"
#include "model/text.h"
#include "toolchain/signature.h"

namespace judge {
namespace {

std::optional<std::string> beyond_language(const Solution& solution, const Case& test) {
    for (const Parameter& param : solution.problem->params) {
        if (auto reason = cannot_hold(*solution.language, test.input.at(param.name), param.type)) {
            return reason;
        }
    }
    return cannot_hold(*solution.language, test.expected.value(), solution.problem->returns);
}

std::optional<std::string> fault_in(const Json& actual, const Solution& solution, const Case& test,
                                    const Kit* kit) {
    const Problem& problem = *solution.problem;
    const Json& expected = test.expected.value();
    if (actual.is_null()) {
        return fmt::format("{} returned nothing, but {} was expected. Is a return missing?",
                           method_name(problem, *solution.language), brief(expected, 40));
    }
    if (const auto mismatch = type_mismatch(actual, problem.returns, "the answer")) {
        return fmt::format("Wrong type: {}.", *mismatch);
    }
    auto difference = first_difference(expected, actual, problem.checker);
    if (difference && kit != nullptr) {
        return kit->explain(test.input, expected, actual).value_or(*difference);
    }
    return difference;
}

Outcome judge_alone(const Solution& solution, const Program& program, const Case& test,
                    const Limits& limits) {
    Session session(program, limits);
    return session.startup().accepted() ? judge_case(session, solution, test) : Outcome{};
}

/// Runs the cases that come after the failure but are smaller, smallest first, and returns the
/// first of those that fails in the same way. The usual cases rise in size, so none runs.
std::size_t smallest_failure(Result& result, std::size_t failed, const Program& program,
                             const Limits& limits) {
    const auto is_before = [&](std::size_t a, std::size_t b) {
        return is_smaller(result.cases[a].test->input, result.cases[b].test->input);
    };
    std::vector<std::size_t> smaller;
    for (std::size_t i = failed + 1; i < result.cases.size(); ++i) {
        if (is_before(i, failed)) {
            smaller.push_back(i);
        }
    }
    if (smaller.empty()) {
        return failed;
    }
    std::ranges::stable_sort(smaller, is_before);
    Session session(program, limits);
    for (const std::size_t i : smaller) {
        auto& [test, outcome] = result.cases[i];
        if (session.startup().accepted()) {
            outcome = judge_case(session, result.solution, *test);
        }
        if (!outcome.accepted()) {
            const bool stands_alone =
                outcome.verdict == result.verdict &&
                (i == smaller.front() ||
                 judge_alone(result.solution, program, *test, limits).failed());
            return stands_alone ? i : failed;
        }
    }
    return failed;
}

std::string progress_before(std::size_t failed) {
    if (failed == 0) {
        return "the first case";
    }
    return failed == 1 ? "case 1 passed" : fmt::format("cases 1 to {} passed", failed);
}

void explain_failure(Result& result, std::size_t failed, const Program& program,
                     const Limits& limits) {
    result.verdict = result.cases[failed].outcome.verdict;
    const bool is_own_fault = result.verdict != Verdict::judge_error;
    const bool leaked =
        is_own_fault && failed > 0 &&
        judge_alone(result.solution, program, *result.cases[failed].test, limits).accepted();
    const auto shown =
        is_own_fault && !leaked ? smallest_failure(result, failed, program, limits) : failed;
    const auto& [test, outcome] = result.cases[shown];
    // A leak explains everything. The kit would read a mistake into a number that is just a sum.
    const auto cause =
        leaked && outcome.actual
            ? fault_in(*outcome.actual, result.solution, *test, nullptr).value_or(outcome.message)
            : outcome.message;

    result.explained_case = shown;
    result.message = fmt::format(
        "{}   ({})\n{}", describe_input(test->input),
        shown == failed ? progress_before(failed) : "the smallest case that fails", cause);
    if (leaked) {
        result.message +=
            "\nThis case passes alone, so state leaked from an earlier case. As on LeetCode, all "
            "cases run in one process: reset every global and static variable at the start of "
            "the method.";
    }
    if (result.verdict == Verdict::wrong_answer) {
        for (const auto& hint : program.diagnose("").hints) {
            result.message += "\n" + hint;
        }
    }
}

/// A result in which every case is still skipped.
Result without_running(const Solution& solution, const std::vector<Case>& cases, Verdict verdict,
                       std::string message) {
    Result result{solution, verdict, std::move(message)};
    result.cases.reserve(cases.size());
    for (const Case& test : cases) {
        result.cases.push_back({&test, {}});
    }
    return result;
}

/// Runs cases until one fails, and returns its index.
std::optional<std::size_t> run_in_order(Result& result, Session& session) {
    for (std::size_t i = 0; i < result.cases.size(); ++i) {
        auto& [test, outcome] = result.cases[i];
        outcome = judge_case(session, result.solution, *test);
        if (!outcome.accepted()) {
            return i;
        }
    }
    return std::nullopt;
}

}  // namespace

Outcome judge_case(Session& session, const Solution& solution, const Case& test,
                   std::size_t calls) {
    if (const auto reason = beyond_language(solution, test)) {
        return {Verdict::judge_error, *reason + ". Judge this case in another language."};
    }
    Outcome outcome = session.call(test.input, calls);
    if (outcome.accepted()) {
        if (auto fault = fault_in(*outcome.actual, solution, test, solution.kit)) {
            outcome.verdict = Verdict::wrong_answer;
            outcome.message = *std::move(fault);
        }
    }
    return outcome;
}

Result judge_cases(const Solution& solution, const Program& program, const std::vector<Case>& cases,
                   const Limits& limits) {
    if (cases.empty()) {
        return without_running(solution, cases, Verdict::judge_error, "There is no case to run.");
    }
    Result result = without_running(solution, cases, Verdict::accepted, "");
    result.notes = program.notes();
    std::optional<std::size_t> failed;
    {
        Session session(program, limits);
        const Outcome& startup = session.startup();
        std::ranges::copy(session.notes(), std::back_inserter(result.notes));
        result.startup_prints = startup.out + (startup.err_is_in_message ? "" : startup.err);
        if (startup.accepted()) {
            failed = run_in_order(result, session);
        } else {
            result.verdict = startup.verdict;
            result.message = startup.verdict == Verdict::compile_error
                                 ? startup.message
                                 : "while loading, before any case\n" + startup.message;
        }
        result.peak_memory_kb = session.peak_memory_kb();
    }  // A stuck program is gone before any case runs again.
    if (failed) {
        explain_failure(result, *failed, program, limits);
    }
    return result;
}

Result judge_build(const Build& build, const std::vector<Case>& cases, const Limits& limits) {
    return build.program ? judge_cases(build.solution, *build.program, cases, limits)
                         : without_running(build.solution, cases, build.verdict, build.message);
}

}  // namespace judge
