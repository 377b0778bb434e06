// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!), space O(n).

class Solution {
    func totalNQueens(_ n: Int) -> Int {
        let fullRow = (1 << n) - 1

        func place(columns: Int, diagonals: Int, antiDiagonals: Int) -> Int {
            if columns == fullRow {
                return 1
            }
            var count = 0
            var freeSquares = fullRow & ~(columns | diagonals | antiDiagonals)
            while freeSquares != 0 {
                let square = freeSquares & -freeSquares  // The lowest set bit.
                freeSquares ^= square
                count += place(
                    columns: columns | square,
                    diagonals: (diagonals | square) << 1,
                    antiDiagonals: (antiDiagonals | square) >> 1
                )
            }
            return count
        }

        return place(columns: 0, diagonals: 0, antiDiagonals: 0)
    }
}
