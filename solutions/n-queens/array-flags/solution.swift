// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!) and space O(n), plus O(n^2) for each board returned.

class Solution {
    func solveNQueens(_ n: Int) -> [[String]] {
        var columns = Array(repeating: false, count: n)
        var diagonals = Array(repeating: false, count: 2 * n - 1)
        var antiDiagonals = Array(repeating: false, count: 2 * n - 1)
        var queens: [Int] = []  // The column of the queen in each filled row.
        var boards: [[String]] = []

        func drawRow(queen: Int) -> String {
            String((0..<n).map { column -> Character in column == queen ? "Q" : "." })
        }

        func place(row: Int) {
            if row == n {
                boards.append(queens.map(drawRow))
                return
            }
            for column in 0..<n {
                let diagonal = row - column + n - 1
                let antiDiagonal = row + column
                if columns[column] || diagonals[diagonal] || antiDiagonals[antiDiagonal] {
                    continue
                }
                columns[column] = true
                diagonals[diagonal] = true
                antiDiagonals[antiDiagonal] = true
                queens.append(column)
                place(row: row + 1)
                queens.removeLast()
                columns[column] = false
                diagonals[diagonal] = false
                antiDiagonals[antiDiagonal] = false
            }
        }

        place(row: 0)
        return boards
    }
}
