// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!), space O(n).

public class Solution
{
    public int TotalNQueens(int n)
    {
        var queens = new int[n]; // The column of the queen in each filled row.
        return Place(0);

        int Place(int row)
        {
            if (row == n)
            {
                return 1;
            }
            int count = 0;
            for (int column = 0; column < n; column++)
            {
                if (IsAttacked(row, column))
                {
                    continue;
                }
                queens[row] = column;
                count += Place(row + 1);
            }
            return count;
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
    }
}
