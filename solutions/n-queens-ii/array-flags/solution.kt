// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!), space O(n).

class Solution {
    fun totalNQueens(n: Int): Int {
        val columns = BooleanArray(n)
        val diagonals = BooleanArray(2 * n - 1)
        val antiDiagonals = BooleanArray(2 * n - 1)

        fun place(row: Int): Int {
            if (row == n) return 1
            var count = 0
            for (column in 0 until n) {
                val diagonal = row - column + n - 1
                val antiDiagonal = row + column
                if (columns[column] || diagonals[diagonal] || antiDiagonals[antiDiagonal]) continue
                columns[column] = true
                diagonals[diagonal] = true
                antiDiagonals[antiDiagonal] = true
                count += place(row + 1)
                columns[column] = false
                diagonals[diagonal] = false
                antiDiagonals[antiDiagonal] = false
            }
            return count
        }

        return place(0)
    }
}
