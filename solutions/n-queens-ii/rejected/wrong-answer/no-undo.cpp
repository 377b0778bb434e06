// The flags stay set after the recursive call, so a queen that was taken back still attacks.

class Solution {
public:
    int totalNQueens(int n) {
        n_ = n;
        columns_.assign(n, false);
        diagonals_.assign(2 * n - 1, false);
        anti_diagonals_.assign(2 * n - 1, false);
        return place(0);
    }

private:
    int place(int row) {
        if (row == n_) {
            return 1;
        }
        int count = 0;
        for (int column = 0; column < n_; ++column) {
            const int diagonal = row - column + n_ - 1;
            const int anti_diagonal = row + column;
            if (columns_[column] || diagonals_[diagonal] || anti_diagonals_[anti_diagonal]) {
                continue;
            }
            columns_[column] = diagonals_[diagonal] = anti_diagonals_[anti_diagonal] = true;
            count += place(row + 1);
        }
        return count;
    }

    int n_ = 0;
    vector<bool> columns_;
    vector<bool> diagonals_;
    vector<bool> anti_diagonals_;
};
