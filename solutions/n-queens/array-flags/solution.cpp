// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!) and space O(n), plus O(n^2) for each board returned.

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        n_ = n;
        columns_.assign(n, false);
        diagonals_.assign(2 * n - 1, false);
        anti_diagonals_.assign(2 * n - 1, false);
        place(0);
        return std::move(boards_);
    }

private:
    void place(int row) {
        if (row == n_) {
            boards_.push_back(draw());
            return;
        }
        for (int column = 0; column < n_; ++column) {
            const int diagonal = row - column + n_ - 1;
            const int anti_diagonal = row + column;
            if (columns_[column] || diagonals_[diagonal] || anti_diagonals_[anti_diagonal]) {
                continue;
            }
            columns_[column] = diagonals_[diagonal] = anti_diagonals_[anti_diagonal] = true;
            queens_.push_back(column);
            place(row + 1);
            queens_.pop_back();
            columns_[column] = diagonals_[diagonal] = anti_diagonals_[anti_diagonal] = false;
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
    vector<bool> columns_;
    vector<bool> diagonals_;
    vector<bool> anti_diagonals_;
    vector<int> queens_;  // The column of the queen in each filled row.
    vector<vector<string>> boards_;
};
