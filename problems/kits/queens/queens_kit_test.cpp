#include "kits/queens/queens_kit.h"

#include <gmock/gmock.h>

#include "kits/queens/boards.h"

namespace judge::queens {
namespace {

using testing::HasSubstr;

const Board first_board = {".Q..", "...Q", "Q...", "..Q."};
const Board second_board = {"..Q.", "Q...", "...Q", ".Q.."};

std::string explain_four(const std::vector<Board>& actual) {
    return QueensKit()
        .explain({{"n", 4}}, std::vector{first_board, second_board}, actual)
        .value_or("");
}

std::string explain_total(int n, int expected, int actual) {
    return QueensKit().explain({{"n", n}}, expected, actual).value_or("");
}

TEST(QueensKit, DrawsTheQueensThatAttack) {
    EXPECT_EQ(explain_four({first_board, {"Q...", "..Q.", ".Q..", "...Q"}}),
              "Board 2 is not a solution: the queens in rows 1 and 2 share a diagonal.\n"
              "    Q . . .\n"
              "    . . Q .   < row 1\n"
              "    . Q . .   < row 2\n"
              "    . . . Q");
}

TEST(QueensKit, NamesEveryOtherFaultOfABoard) {
    const std::vector<std::pair<Board, std::string>> faults = {
        {{".Q..", "...Q", ".Q..", "..Q."}, "rows 0 and 2 share a column"},
        {{".Q.Q", "....", "....", "...."}, "columns 1 and 3 share a row"},
        {{".Q..", "...Q", "Q..."}, "it has 3 rows, not 4"},
        {{".Q..", "...Q", "Q..", "..Q."}, "row 2 is malformed: it has 3 squares, not 4"},
        {{".q..", "...Q", "Q...", "..Q."}, "only Q and . may stand in a row"},
        {{"....", "....", "....", "...."}, "stored without a copy"},
    };
    for (const auto& [board, words] : faults) {
        EXPECT_THAT(explain_four({board}), HasSubstr(words));
    }
}

TEST(QueensKit, NamesTheRepeatedBoardAndTheMissingOne) {
    EXPECT_THAT(
        explain_four({first_board, first_board}),
        testing::AllOf(HasSubstr("Board 2 is repeated: it is the same as board 1.\n    . Q . ."),
                       HasSubstr("This board is missing:\n    . . Q .")));
    EXPECT_THAT(explain_four({}), HasSubstr("Expected 2 boards, but got 0.\n2 boards are missing"));
}

TEST(QueensKit, RecognisesTellingCounts) {
    EXPECT_THAT(explain_total(8, 92, 12), HasSubstr("up to symmetry."));
    EXPECT_THAT(explain_total(8, 92, 46), HasSubstr("exactly half"));
    EXPECT_THAT(explain_total(8, 92, 184), HasSubstr("exactly double"));
    EXPECT_THAT(explain_total(5, 10, 12), HasSubstr("doubling the middle column"));
    EXPECT_THAT(explain_total(5, 10, 8), HasSubstr("without the boards"));
    EXPECT_THAT(explain_total(4, 2, 24), HasSubstr("n!"));
    EXPECT_THAT(explain_total(4, 2, 7), HasSubstr("only one of the two diagonals"));
    EXPECT_EQ(explain_total(8, 92, 91), "Expected 92, but got 91.");
}

TEST(QueensKit, HasNothingToSayAboutAnotherSignature) {
    EXPECT_FALSE(QueensKit().explain({{"s", "text"}}, 1, 2));
    EXPECT_FALSE(QueensKit().explain({{"n", 4}}, {1, 2}, {2, 1}));
    EXPECT_FALSE(QueensKit().draw(92));
}

}  // namespace
}  // namespace judge::queens
