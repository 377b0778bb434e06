// The index row - column + n reaches 2n - 1, one past the end of an array of 2n - 1 diagonals.

class Solution {
public:
    int totalNQueens(int n) {
        n_ = n;
        columns_.assign(n, 0);
        diagonals_.assign(2 * n - 1, 0);
        anti_diagonals_.assign(2 * n - 1, 0);
        return place(0);
    }

private:
    int place(int row) {
        if (row == n_) {
            return 1;
        }
        int count = 0;
        for (int column = 0; column < n_; ++column) {
            const int diagonal = row - column + n_;
            const int anti_diagonal = row + column;
            if (columns_[column] || diagonals_[diagonal] || anti_diagonals_[anti_diagonal]) {
                continue;
            }
            columns_[column] = diagonals_[diagonal] = anti_diagonals_[anti_diagonal] = 1;
            count += place(row + 1);
            columns_[column] = diagonals_[diagonal] = anti_diagonals_[anti_diagonal] = 0;
        }
        return count;
    }

    int n_ = 0;
    vector<int> columns_;
    vector<int> diagonals_;
    vector<int> anti_diagonals_;
};
