// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!), space O(n).

class Solution {
    fun totalNQueens(n: Int): Int {
        val fullRow = (1 shl n) - 1

        fun place(columns: Int, diagonals: Int, antiDiagonals: Int): Int {
            if (columns == fullRow) return 1
            var count = 0
            var freeSquares = fullRow and (columns or diagonals or antiDiagonals).inv()
            while (freeSquares != 0) {
                val square = freeSquares.takeLowestOneBit()
                freeSquares = freeSquares xor square
                val nextDiagonals = (diagonals or square) shl 1
                val nextAntiDiagonals = (antiDiagonals or square) shr 1
                count += place(columns or square, nextDiagonals, nextAntiDiagonals)
            }
            return count
        }

        return place(0, 0, 0)
    }
}
