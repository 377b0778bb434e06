// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!) and space O(n), plus O(n^2) for each board returned.

import kotlin.math.abs

class Solution {
    fun solveNQueens(n: Int): List<List<String>> {
        val queens = IntArray(n) // The column of the queen in each filled row.
        val boards = mutableListOf<List<String>>()

        fun isAttacked(row: Int, column: Int): Boolean =
            (0 until row).any { earlier ->
                val distance = abs(column - queens[earlier])
                distance == 0 || distance == row - earlier
            }

        fun place(row: Int) {
            if (row == n) {
                boards.add(queens.map { ".".repeat(it) + "Q" + ".".repeat(n - it - 1) })
                return
            }
            for (column in 0 until n) {
                if (isAttacked(row, column)) continue
                queens[row] = column
                place(row + 1)
            }
        }

        place(0)
        return boards
    }
}
