#include "job_counter.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "simple_search.h"
#include "symmetry.h"

namespace nqueens {
namespace {

/// The lines that hold a solution's dark queens, by parity.
struct DarkLines {
    explicit DarkLines(const Solution& solution) {
        for (int row = 0; row < std::ssize(solution); ++row) {
            if ((row + solution[row]) % 2 == 0) {
                (row % 2 == 0 ? even_rows : odd_rows) |= Lines{1} << row;
                (row % 2 == 0 ? even_columns : odd_columns) |= Lines{1} << solution[row];
            }
        }
    }

    int weight(const Board& board) const {
        return row_weight(board, even_rows, odd_rows) * mirror_weight(board, even_columns) *
               std::min(transpose_weight(board, Parity::even, even_columns, odd_rows),
                        transpose_weight(board, Parity::odd, odd_columns, odd_rows));
    }

    Lines even_rows = 0;
    Lines odd_rows = 0;
    Lines even_columns = 0;
    Lines odd_columns = 0;
};

/// Mirroring and transposing in turn goes through all eight symmetries.
std::vector<Solution> images(Solution solution) {
    std::vector<Solution> all;
    for (int turn = 0; turn < 4; ++turn) {
        std::ranges::reverse(solution);
        all.push_back(solution);
        for (int row = 0; row < std::ssize(solution); ++row) {
            solution[all.back()[row]] = row;
        }
        all.push_back(solution);
    }
    return all;
}

Count search_job(const Board& board, const DarkLines& job) {
    std::vector<Lines> allowed;
    for (int row = 0; row < board.n(); ++row) {
        const bool dark = ((job.even_rows | job.odd_rows) >> row & 1) != 0;
        const Parity parity = dark == (row % 2 == 0) ? Parity::even : Parity::odd;
        allowed.push_back(board.allowed(row) & board.lines(parity));
    }
    Count total = 0;
    for_each_solution(allowed, [&](const Solution& solution) {
        total += DarkLines(solution).weight(board);
        return true;
    });
    return total;
}

class WideBoard : public testing::TestWithParam<int> {};

TEST_P(WideBoard, WeightsOfASolutionsImagesAddUpToEight) {
    int total = 0;
    for (const Solution& image : images(first_solution(GetParam()))) {
        total += DarkLines(image).weight(Board(GetParam()));
    }
    EXPECT_EQ(total, 8);
}

TEST_P(WideBoard, JobAgreesWithASimpleSearch) {
    // Fix some queens of a solution that symmetry keeps, so that its job has solutions to find.
    Board board(GetParam());
    const Solution kept =
        std::ranges::max(images(first_solution(board.n())), {},
                         [&](const Solution& image) { return DarkLines(image).weight(board); });
    const int free_rows = 19;
    for (int fixed = 0; fixed < board.n() - free_rows; ++fixed) {
        const int row = 3 * fixed;
        board.fix_queen(row, kept[row]);
    }

    const DarkLines job(kept);
    const Count expected = search_job(board, job);
    ASSERT_GT(expected, 100);
    for (const Kernel& kernel : available_kernels()) {
        EXPECT_EQ(JobCounter(board, kernel).count({job.even_rows, {&job.odd_rows, 1}}), expected)
            << kernel.isa;
    }
}

INSTANTIATE_TEST_SUITE_P(N, WideBoard, testing::Range(20, max_n + 1),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace nqueens
