// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!), space O(n).

class Solution {
    func totalNQueens(_ n: Int) -> Int {
        var columns = Array(repeating: false, count: n)
        var diagonals = Array(repeating: false, count: 2 * n - 1)
        var antiDiagonals = Array(repeating: false, count: 2 * n - 1)

        func place(row: Int) -> Int {
            if row == n {
                return 1
            }
            var count = 0
            for column in 0..<n {
                let diagonal = row - column + n - 1
                let antiDiagonal = row + column
                if columns[column] || diagonals[diagonal] || antiDiagonals[antiDiagonal] {
                    continue
                }
                columns[column] = true
                diagonals[diagonal] = true
                antiDiagonals[antiDiagonal] = true
                count += place(row: row + 1)
                columns[column] = false
                diagonals[diagonal] = false
                antiDiagonals[antiDiagonal] = false
            }
            return count
        }

        return place(row: 0)
    }
}
