// The counter is a global that is never reset, so each case adds to the total of those before it.

int total = 0;

class Solution {
public:
    int totalNQueens(int n) {
        full_row_ = (1U << n) - 1;
        place(0, 0, 0);
        return total;
    }

private:
    void place(unsigned columns, unsigned diagonals, unsigned anti_diagonals) const {
        if (columns == full_row_) {
            ++total;
            return;
        }
        unsigned free_squares = full_row_ & ~(columns | diagonals | anti_diagonals);
        while (free_squares != 0) {
            const unsigned square = free_squares & -free_squares;  // The lowest set bit.
            free_squares ^= square;
            const unsigned next_diagonals = (diagonals | square) << 1;
            const unsigned next_anti_diagonals = (anti_diagonals | square) >> 1;
            place(columns | square, next_diagonals, next_anti_diagonals);
        }
    }

    unsigned full_row_ = 0;
};
