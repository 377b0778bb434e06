// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!), space O(n).

class Solution {
    private int n;
    private boolean[] columns;
    private boolean[] diagonals;
    private boolean[] antiDiagonals;

    public int totalNQueens(int n) {
        this.n = n;
        columns = new boolean[n];
        diagonals = new boolean[2 * n - 1];
        antiDiagonals = new boolean[2 * n - 1];
        return place(0);
    }

    private int place(int row) {
        if (row == n) {
            return 1;
        }
        int count = 0;
        for (int column = 0; column < n; column++) {
            int diagonal = row - column + n - 1;
            int antiDiagonal = row + column;
            if (columns[column] || diagonals[diagonal] || antiDiagonals[antiDiagonal]) {
                continue;
            }
            columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = true;
            count += place(row + 1);
            columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = false;
        }
        return count;
    }
}
