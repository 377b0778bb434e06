// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!), space O(n).

public class Solution
{
    public int TotalNQueens(int n)
    {
        int fullRow = (1 << n) - 1;
        return Place(0, 0, 0);

        int Place(int columns, int diagonals, int antiDiagonals)
        {
            if (columns == fullRow)
            {
                return 1;
            }
            int count = 0;
            int freeSquares = fullRow & ~(columns | diagonals | antiDiagonals);
            while (freeSquares != 0)
            {
                int square = freeSquares & -freeSquares; // The lowest set bit.
                freeSquares ^= square;
                count += Place(
                    columns | square,
                    (diagonals | square) << 1,
                    (antiDiagonals | square) >> 1
                );
            }
            return count;
        }
    }
}
