#include "board.h"

#include <gmock/gmock.h>

#include <cstdlib>
#include <stdexcept>

namespace nqueens {
namespace {

TEST(Board, RefusesSizesOutOfRange) {
    EXPECT_THROW(Board(0), std::invalid_argument);
    EXPECT_THROW(Board(max_n + 1), std::invalid_argument);
}

TEST(Board, MirrorsLines) {
    EXPECT_EQ(Board(5).mirrored(0b00011), 0b11000);
    EXPECT_EQ(Board(28).mirrored(1), 1 << 27);
}

TEST(Board, ChoosesLinesOfOneParity) {
    EXPECT_THAT(Board(5).choices(Parity::even, 2), testing::ElementsAre(0b00101, 0b10001, 0b10100));
    EXPECT_THAT(Board(5).choices(Parity::odd, 0), testing::ElementsAre(0));
}

TEST(Board, SquaresOfOneColourShareABitExactlyWhenTheyShareADiagonal) {
    for (int n = 1; n <= max_n; ++n) {
        const Board board(n);
        for (int a = 0; a < n * n; ++a) {
            for (int b = 0; b < a; ++b) {
                const int rows_apart = a / n - b / n;
                const int columns_apart = std::abs(a % n - b % n);
                const Diagonals shared =
                    board.diagonals(a / n, a % n) & board.diagonals(b / n, b % n);
                if ((rows_apart + columns_apart) % 2 == 0) {
                    ASSERT_EQ(shared != 0, rows_apart == columns_apart)
                        << n << ' ' << a << ' ' << b;
                }
            }
        }
    }
}

}  // namespace
}  // namespace nqueens
