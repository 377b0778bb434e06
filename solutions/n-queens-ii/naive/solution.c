// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!), space O(n).

// queens[r] is the column of the queen in row r, for each filled row.
static bool is_attacked(const int* queens, int row, int column) {
    for (int earlier = 0; earlier < row; ++earlier) {
        const int distance = abs(column - queens[earlier]);
        if (distance == 0 || distance == row - earlier) {
            return true;
        }
    }
    return false;
}

static int place(int n, int* queens, int row) {
    if (row == n) {
        return 1;
    }
    int count = 0;
    for (int column = 0; column < n; ++column) {
        if (is_attacked(queens, row, column)) {
            continue;
        }
        queens[row] = column;
        count += place(n, queens, row + 1);
    }
    return count;
}

int totalNQueens(int n) {
    int queens[n];
    return place(n, queens, 0);
}
