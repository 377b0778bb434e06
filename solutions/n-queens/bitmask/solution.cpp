// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!) and space O(n), plus O(n^2) for each board returned.

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        n_ = n;
        full_row_ = (1U << n) - 1;
        place(0, 0, 0);
        return std::move(boards_);
    }

private:
    void place(unsigned columns, unsigned diagonals, unsigned anti_diagonals) {
        if (columns == full_row_) {
            boards_.push_back(draw());
            return;
        }
        unsigned free_squares = full_row_ & ~(columns | diagonals | anti_diagonals);
        while (free_squares != 0) {
            const unsigned square = free_squares & -free_squares;  // The lowest set bit.
            free_squares ^= square;
            const unsigned next_diagonals = (diagonals | square) << 1;
            const unsigned next_anti_diagonals = (anti_diagonals | square) >> 1;
            queens_.push_back(countr_zero(square));
            place(columns | square, next_diagonals, next_anti_diagonals);
            queens_.pop_back();
        }
    }

    vector<string> draw() const {
        vector<string> board(n_, string(n_, '.'));
        for (int row = 0; row < n_; ++row) {
            board[row][queens_[row]] = 'Q';
        }
        return board;
    }

    int n_ = 0;
    unsigned full_row_ = 0;
    vector<int> queens_;  // The column of the queen in each filled row.
    vector<vector<string>> boards_;
};
