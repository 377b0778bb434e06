// Both diagonal masks shift the same way, so attacks towards column 0 are never seen.

class Solution {
public:
    int totalNQueens(int n) {
        full_row_ = (1U << n) - 1;
        return place(0, 0, 0);
    }

private:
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
            const unsigned next_anti_diagonals = (anti_diagonals | square) << 1;
            count += place(columns | square, next_diagonals, next_anti_diagonals);
        }
        return count;
    }

    unsigned full_row_ = 0;
};
