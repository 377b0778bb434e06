// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!) and space O(n), plus O(n^2) for each board returned.

class Solution {
    private int n;
    private int fullRow;
    private int[] queens; // The column of the queen in each filled row.
    private List<List<String>> boards;

    public List<List<String>> solveNQueens(int n) {
        this.n = n;
        fullRow = (1 << n) - 1;
        queens = new int[n];
        boards = new ArrayList<>();
        place(0, 0, 0, 0);
        return boards;
    }

    private void place(int row, int columns, int diagonals, int antiDiagonals) {
        if (row == n) {
            boards.add(Arrays.stream(queens).mapToObj(this::drawRow).toList());
            return;
        }
        int freeSquares = fullRow & ~(columns | diagonals | antiDiagonals);
        while (freeSquares != 0) {
            int square = Integer.lowestOneBit(freeSquares);
            freeSquares ^= square;
            int nextDiagonals = (diagonals | square) << 1;
            int nextAntiDiagonals = (antiDiagonals | square) >> 1;
            queens[row] = Integer.numberOfTrailingZeros(square);
            place(row + 1, columns | square, nextDiagonals, nextAntiDiagonals);
        }
    }

    private String drawRow(int queen) {
        return ".".repeat(queen) + "Q" + ".".repeat(n - queen - 1);
    }
}
