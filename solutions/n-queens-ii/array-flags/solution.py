# Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
# and anti-diagonal (row + column is constant) tests a square in O(1).
# Time O(n * n!), space O(n).


class Solution:
    def totalNQueens(self, n: int) -> int:
        columns = [False] * n
        diagonals = [False] * (2 * n - 1)
        anti_diagonals = [False] * (2 * n - 1)

        def place(row: int) -> int:
            if row == n:
                return 1
            count = 0
            for column in range(n):
                diagonal = row - column + n - 1
                anti_diagonal = row + column
                if columns[column] or diagonals[diagonal] or anti_diagonals[anti_diagonal]:
                    continue
                columns[column] = diagonals[diagonal] = anti_diagonals[anti_diagonal] = True
                count += place(row + 1)
                columns[column] = diagonals[diagonal] = anti_diagonals[anti_diagonal] = False
            return count

        return place(0)
