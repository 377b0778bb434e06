// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!) and space O(n), plus O(n^2) for each board returned.

class Solution {
    func solveNQueens(_ n: Int) -> [[String]] {
        let fullRow = (1 << n) - 1
        var queens: [Int] = []  // The column of the queen in each filled row.
        var boards: [[String]] = []

        func drawRow(queen: Int) -> String {
            String((0..<n).map { column -> Character in column == queen ? "Q" : "." })
        }

        func place(columns: Int, diagonals: Int, antiDiagonals: Int) {
            if columns == fullRow {
                boards.append(queens.map(drawRow))
                return
            }
            var freeSquares = fullRow & ~(columns | diagonals | antiDiagonals)
            while freeSquares != 0 {
                let square = freeSquares & -freeSquares  // The lowest set bit.
                freeSquares ^= square
                queens.append(square.trailingZeroBitCount)
                place(
                    columns: columns | square,
                    diagonals: (diagonals | square) << 1,
                    antiDiagonals: (antiDiagonals | square) >> 1
                )
                queens.removeLast()
            }
        }

        place(columns: 0, diagonals: 0, antiDiagonals: 0)
        return boards
    }
}
