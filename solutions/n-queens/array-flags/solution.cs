// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!) and space O(n), plus O(n^2) for each board returned.

public class Solution
{
    public IList<IList<string>> SolveNQueens(int n)
    {
        var columns = new bool[n];
        var diagonals = new bool[2 * n - 1];
        var antiDiagonals = new bool[2 * n - 1];
        var queens = new int[n]; // The column of the queen in each filled row.
        var boards = new List<IList<string>>();
        Place(0);
        return boards;

        void Place(int row)
        {
            if (row == n)
            {
                boards.Add(queens.Select(DrawRow).ToList());
                return;
            }
            for (int column = 0; column < n; column++)
            {
                int diagonal = row - column + n - 1;
                int antiDiagonal = row + column;
                if (columns[column] || diagonals[diagonal] || antiDiagonals[antiDiagonal])
                {
                    continue;
                }
                columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = true;
                queens[row] = column;
                Place(row + 1);
                columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = false;
            }
        }

        string DrawRow(int queen) => "Q".PadLeft(queen + 1, '.').PadRight(n, '.');
    }
}
