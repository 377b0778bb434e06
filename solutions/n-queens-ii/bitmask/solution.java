// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!), space O(n).

class Solution {
    private int fullRow;

    public int totalNQueens(int n) {
        fullRow = (1 << n) - 1;
        return place(0, 0, 0);
    }

    private int place(int columns, int diagonals, int antiDiagonals) {
        if (columns == fullRow) {
            return 1;
        }
        int count = 0;
        int freeSquares = fullRow & ~(columns | diagonals | antiDiagonals);
        while (freeSquares != 0) {
            int square = Integer.lowestOneBit(freeSquares);
            freeSquares ^= square;
            int nextDiagonals = (diagonals | square) << 1;
            int nextAntiDiagonals = (antiDiagonals | square) >> 1;
            count += place(columns | square, nextDiagonals, nextAntiDiagonals);
        }
        return count;
    }
}
