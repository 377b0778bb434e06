// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!) and space O(n), plus O(n^2) for each board returned.

class Solution {
    fun solveNQueens(n: Int): List<List<String>> {
        val fullRow = (1 shl n) - 1
        val queens = IntArray(n) // The column of the queen in each filled row.
        val boards = mutableListOf<List<String>>()

        fun place(row: Int, columns: Int, diagonals: Int, antiDiagonals: Int) {
            if (row == n) {
                boards.add(queens.map { ".".repeat(it) + "Q" + ".".repeat(n - it - 1) })
                return
            }
            var freeSquares = fullRow and (columns or diagonals or antiDiagonals).inv()
            while (freeSquares != 0) {
                val square = freeSquares.takeLowestOneBit()
                freeSquares = freeSquares xor square
                val nextDiagonals = (diagonals or square) shl 1
                val nextAntiDiagonals = (antiDiagonals or square) shr 1
                queens[row] = square.countTrailingZeroBits()
                place(row + 1, columns or square, nextDiagonals, nextAntiDiagonals)
            }
        }

        place(0, 0, 0, 0)
        return boards
    }
}
