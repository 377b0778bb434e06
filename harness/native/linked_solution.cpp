#include "linked_solution.h"

#include <algorithm>

#include "judge/checker.h"
#include "judge/wire.h"
#include "model/catalogue.h"

namespace judge {

std::vector<LinkedSolution> LinkedSolution::all() {
    const Catalogue catalogue(JUDGE_SOURCE_HOME);
    std::vector<LinkedSolution> solutions;
    for (const Variant& variant : enrolled_variants()) {
        if (catalogue.knows(variant.problem)) {
            const Problem& problem = catalogue.find(variant.problem);
            solutions.push_back({variant, problem, read_cases(problem, problem.testdata_file())});
        }
    }
    return solutions;
}

std::unique_ptr<judge_driver::Call> LinkedSolution::prepare(const Case& test) const {
    const auto request = encode_request(problem, test.input);
    judge_driver::Reader reader(request.c_str());
    reader.read<int>();  // The number of calls.
    return std::unique_ptr<judge_driver::Call>(variant.prepare(reader));
}

std::optional<std::string> LinkedSolution::fault_on(const Case& test) const {
    Json expected = test.expected.value_or(Json());
    if (!test.expected) {
        const auto& variants = enrolled_variants();
        const auto reference = std::ranges::find_if(variants, [&](const Variant& other) {
            return other.problem == problem.slug && other.name == problem.reference;
        });
        if (reference == variants.end()) {
            return "The case has no expected answer, and the problem no reference in C++.";
        }
        expected = LinkedSolution{*reference, problem, {}}.answer_to(test);
    }
    const Json actual = answer_to(test);
    const auto mismatch = type_mismatch(actual, problem.returns, "the answer");
    return mismatch ? mismatch : first_difference(expected, actual, problem.checker);
}

Json LinkedSolution::answer_to(const Case& test) const {
    const auto call = prepare(test);
    call->run();
    judge_driver::Writer writer;
    call->write_answer(writer);
    return decode_value(writer.words()).value();
}

}  // namespace judge
