// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!) and space O(n), plus O(n^2) for each board returned.

class Solution {
    private int n;
    private int[] queens; // The column of the queen in each filled row.
    private List<List<String>> boards;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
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
            if (isAttacked(row, column)) {
                continue;
            }
            queens[row] = column;
            place(row + 1);
        }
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

    private String drawRow(int queen) {
        return ".".repeat(queen) + "Q" + ".".repeat(n - queen - 1);
    }
}
