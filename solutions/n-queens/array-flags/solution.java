// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!) and space O(n), plus O(n^2) for each board returned.

class Solution {
    private int n;
    private boolean[] columns;
    private boolean[] diagonals;
    private boolean[] antiDiagonals;
    private int[] queens; // The column of the queen in each filled row.
    private List<List<String>> boards;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        columns = new boolean[n];
        diagonals = new boolean[2 * n - 1];
        antiDiagonals = new boolean[2 * n - 1];
        queens = new int[n];
        boards = new ArrayList<>();
        place(0);
        return boards;
    }

    private void place(int row) {
        if (row == n) {
            boards.add(Arrays.stream(queens).mapToObj(this::drawRow).toList());
            return;
        }
        for (int column = 0; column < n; column++) {
            int diagonal = row - column + n - 1;
            int antiDiagonal = row + column;
            if (columns[column] || diagonals[diagonal] || antiDiagonals[antiDiagonal]) {
                continue;
            }
            columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = true;
            queens[row] = column;
            place(row + 1);
            columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = false;
        }
    }

    private String drawRow(int queen) {
        return ".".repeat(queen) + "Q" + ".".repeat(n - queen - 1);
    }
}
