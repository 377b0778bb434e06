// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!) and space O(n), plus O(n^2) for each board returned.

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        n_ = n;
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
            if (is_attacked(row, column)) {
                continue;
            }
            queens_.push_back(column);
            place(row + 1);
            queens_.pop_back();
        }
    }

    bool is_attacked(int row, int column) const {
        for (int earlier = 0; earlier < row; ++earlier) {
            const int distance = abs(column - queens_[earlier]);
            if (distance == 0 || distance == row - earlier) {
                return true;
            }
        }
        return false;
    }

    vector<string> draw() const {
        vector<string> board(n_, string(n_, '.'));
        for (int row = 0; row < n_; ++row) {
            board[row][queens_[row]] = 'Q';
        }
        return board;
    }

    int n_ = 0;
    vector<int> queens_;  // The column of the queen in each filled row.
    vector<vector<string>> boards_;
};
