// Every linked C++ variant on every case of its problem.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "linked_solution.h"

namespace judge {
namespace {

class CaseTest : public testing::Test {
public:
    CaseTest(const LinkedSolution& solution, const Case& test)
        : solution_(&solution), test_(&test) {}

    void TestBody() override {
        EXPECT_EQ(solution_->fault_on(*test_).value_or(""), "") << describe_input(test_->input);
    }

private:
    const LinkedSolution* solution_;
    const Case* test_;
};

void register_cases(const LinkedSolution& solution) {
    auto suite = fmt::format("{}/{}", solution.problem.slug, solution.variant.name);
    std::ranges::replace(suite, '-', '_');  // In a filter, a hyphen starts the exclusions.
    int number = 0;
    for (const Case& test : solution.data.cases) {
        testing::RegisterTest(suite.c_str(), fmt::format("case_{}", ++number).c_str(), nullptr,
                              test.name.c_str(), __FILE__, __LINE__,
                              [&]() -> testing::Test* { return new CaseTest(solution, test); });
    }
}

TEST(Variants, EachRunsItsOwnCodeThoughAllAreNamedSolution) {
    std::map<std::string, std::string> answers;
    for (const Variant& variant : enrolled_variants()) {
        if (variant.problem == "twins") {
            judge_driver::Reader arguments("a1 a2 i10 i20");
            const std::unique_ptr<judge_driver::Call> call(variant.prepare(arguments));
            judge_driver::Writer writer;
            call->run();
            call->write_answer(writer);
            answers[variant.name] = writer.words();
        }
    }
    EXPECT_EQ(answers, (decltype(answers){{"one", " i10"}, {"two", " i20"}}));
}

}  // namespace
}  // namespace judge

int main(int argc, char** argv) try {
    testing::InitGoogleTest(&argc, argv);
    const auto solutions = judge::LinkedSolution::all();
    std::ranges::for_each(solutions, judge::register_cases);
    return RUN_ALL_TESTS();
} catch (const std::exception& error) {
    std::puts(error.what());
    return 2;
}
