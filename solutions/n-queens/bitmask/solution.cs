// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!) and space O(n), plus O(n^2) for each board returned.

public class Solution
{
    public IList<IList<string>> SolveNQueens(int n)
    {
        int fullRow = (1 << n) - 1;
        var queens = new List<int>(); // The column of the queen in each filled row.
        var boards = new List<IList<string>>();
        Place(0, 0, 0);
        return boards;

        void Place(int columns, int diagonals, int antiDiagonals)
        {
            if (columns == fullRow)
            {
                boards.Add(queens.Select(DrawRow).ToList());
                return;
            }
            int freeSquares = fullRow & ~(columns | diagonals | antiDiagonals);
            while (freeSquares != 0)
            {
                int square = freeSquares & -freeSquares; // The lowest set bit.
                freeSquares ^= square;
                queens.Add(int.TrailingZeroCount(square));
                Place(columns | square, (diagonals | square) << 1, (antiDiagonals | square) >> 1);
                queens.RemoveAt(queens.Count - 1);
            }
        }

        string DrawRow(int queen) => "Q".PadLeft(queen + 1, '.').PadRight(n, '.');
    }
}
