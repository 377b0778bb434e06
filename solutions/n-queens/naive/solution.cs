// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!) and space O(n), plus O(n^2) for each board returned.

public class Solution
{
    public IList<IList<string>> SolveNQueens(int n)
    {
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
                if (IsAttacked(row, column))
                {
                    continue;
                }
                queens[row] = column;
                Place(row + 1);
            }
        }

        bool IsAttacked(int row, int column)
        {
            for (int earlier = 0; earlier < row; earlier++)
            {
                int distance = Math.Abs(column - queens[earlier]);
                if (distance == 0 || distance == row - earlier)
                {
                    return true;
                }
            }
            return false;
        }

        string DrawRow(int queen) => "Q".PadLeft(queen + 1, '.').PadRight(n, '.');
    }
}
