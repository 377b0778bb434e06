// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!), space O(n).

class Solution {
    func totalNQueens(_ n: Int) -> Int {
        var queens: [Int] = []  // The column of the queen in each filled row.

        func isAttacked(row: Int, column: Int) -> Bool {
            queens.enumerated().contains { earlier, queen in
                queen == column || abs(column - queen) == row - earlier
            }
        }

        func place(row: Int) -> Int {
            if row == n {
                return 1
            }
            var count = 0
            for column in 0..<n where !isAttacked(row: row, column: column) {
                queens.append(column)
                count += place(row: row + 1)
                queens.removeLast()
            }
            return count
        }

        return place(row: 0)
    }
}
