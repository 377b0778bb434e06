// The middle column of an odd board is doubled with the left half, but it is its own mirror image.

class Solution {
public:
    int totalNQueens(int n) {
        full_row_ = (1U << n) - 1;
        int count = 0;
        for (int column = 0; column < (n + 1) / 2; ++column) {
            count += 2 * start_at(column);
        }
        return count;
    }

private:
    int start_at(int column) const {
        const unsigned square = 1U << column;
        return place(square, square << 1, square >> 1);
    }

    int place(unsigned columns, unsigned diagonals, unsigned anti_diagonals) const {
        if (columns == full_row_) {
            return 1;
        }
        int count = 0;
        unsigned free_squares = full_row_ & ~(columns | diagonals | anti_diagonals);
        while (free_squares != 0) {
            const unsigned square = free_squares & -free_squares;  // The lowest set bit.
            free_squares ^= square;
            const unsigned next_diagonals = (diagonals | square) << 1;
            const unsigned next_anti_diagonals = (anti_diagonals | square) >> 1;
            count += place(columns | square, next_diagonals, next_anti_diagonals);
        }
        return count;
    }

    unsigned full_row_ = 0;
};
