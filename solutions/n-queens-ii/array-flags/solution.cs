// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!), space O(n).

public class Solution
{
    public int TotalNQueens(int n)
    {
        var columns = new bool[n];
        var diagonals = new bool[2 * n - 1];
        var antiDiagonals = new bool[2 * n - 1];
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
                int diagonal = row - column + n - 1;
                int antiDiagonal = row + column;
                if (columns[column] || diagonals[diagonal] || antiDiagonals[antiDiagonal])
                {
                    continue;
                }
                columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = true;
                count += Place(row + 1);
                columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = false;
            }
            return count;
        }
    }
}
