// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!) and space O(n), plus O(n^2) for each board returned.

class Solution {
    func solveNQueens(_ n: Int) -> [[String]] {
        var queens: [Int] = []  // The column of the queen in each filled row.
        var boards: [[String]] = []

        func drawRow(queen: Int) -> String {
            String((0..<n).map { column -> Character in column == queen ? "Q" : "." })
        }

        func isAttacked(row: Int, column: Int) -> Bool {
            queens.enumerated().contains { earlier, queen in
                queen == column || abs(column - queen) == row - earlier
            }
        }

        func place(row: Int) {
            if row == n {
                boards.append(queens.map(drawRow))
                return
            }
            for column in 0..<n where !isAttacked(row: row, column: column) {
                queens.append(column)
                place(row: row + 1)
                queens.removeLast()
            }
        }

        place(row: 0)
        return boards
    }
}
