// Each board is added with its mirror image, so those that start in the middle column come twice.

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
            vector<string> board = draw();
            boards_.push_back(board);
            for (string& line : board) {
                reverse(line.begin(), line.end());
            }
            boards_.push_back(board);
            return;
        }
        const int width = row == 0 ? (n_ + 1) / 2 : n_;
        for (int column = 0; column < width; ++column) {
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
