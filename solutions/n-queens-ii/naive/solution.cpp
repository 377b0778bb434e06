// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!), space O(n).

class Solution {
public:
    int totalNQueens(int n) {
        n_ = n;
        return place(0);
    }

private:
    int place(int row) {
        if (row == n_) {
            return 1;
        }
        int count = 0;
        for (int column = 0; column < n_; ++column) {
            if (is_attacked(row, column)) {
                continue;
            }
            queens_.push_back(column);
            count += place(row + 1);
            queens_.pop_back();
        }
        return count;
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

    int n_ = 0;
    vector<int> queens_;  // The column of the queen in each filled row.
};
