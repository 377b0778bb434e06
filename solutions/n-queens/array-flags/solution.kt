// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!) and space O(n), plus O(n^2) for each board returned.

class Solution {
    fun solveNQueens(n: Int): List<List<String>> {
        val columns = BooleanArray(n)
        val diagonals = BooleanArray(2 * n - 1)
        val antiDiagonals = BooleanArray(2 * n - 1)
        val queens = IntArray(n) // The column of the queen in each filled row.
        val boards = mutableListOf<List<String>>()

        fun place(row: Int) {
            if (row == n) {
                boards.add(queens.map { ".".repeat(it) + "Q" + ".".repeat(n - it - 1) })
                return
            }
            for (column in 0 until n) {
                val diagonal = row - column + n - 1
                val antiDiagonal = row + column
                if (columns[column] || diagonals[diagonal] || antiDiagonals[antiDiagonal]) continue
                columns[column] = true
                diagonals[diagonal] = true
                antiDiagonals[antiDiagonal] = true
                queens[row] = column
                place(row + 1)
                columns[column] = false
                diagonals[diagonal] = false
                antiDiagonals[antiDiagonal] = false
            }
        }

        place(0)
        return boards
    }
}
