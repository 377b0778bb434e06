// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!), space O(n).

class Solution {
    private int n;
    private int[] queens; // The column of the queen in each filled row.

    public int totalNQueens(int n) {
        this.n = n;
        queens = new int[n];
        return place(0);
    }

    private int place(int row) {
        if (row == n) {
            return 1;
        }
        int count = 0;
        for (int column = 0; column < n; column++) {
            if (isAttacked(row, column)) {
                continue;
            }
            queens[row] = column;
            count += place(row + 1);
        }
        return count;
    }

    private boolean isAttacked(int row, int column) {
        for (int earlier = 0; earlier < row; earlier++) {
            int distance = Math.abs(column - queens[earlier]);
            if (distance == 0 || distance == row - earlier) {
                return true;
            }
        }
        return false;
    }
}
