// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!), space O(n).

import kotlin.math.abs

class Solution {
    fun totalNQueens(n: Int): Int {
        val queens = IntArray(n) // The column of the queen in each filled row.

        fun isAttacked(row: Int, column: Int): Boolean =
            (0 until row).any { earlier ->
                val distance = abs(column - queens[earlier])
                distance == 0 || distance == row - earlier
            }

        fun place(row: Int): Int {
            if (row == n) return 1
            var count = 0
            for (column in 0 until n) {
                if (isAttacked(row, column)) continue
                queens[row] = column
                count += place(row + 1)
            }
            return count
        }

        return place(0)
    }
}
