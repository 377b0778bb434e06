# Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
# and anti-diagonal (row + column is constant) tests a square in O(1).
# Time O(n * n!) and space O(n), plus O(n^2) for each board returned.


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        columns = [False] * n
        diagonals = [False] * (2 * n - 1)
        anti_diagonals = [False] * (2 * n - 1)
        queens: list[int] = []  # The column of the queen in each filled row.
        boards: list[list[str]] = []

        def place(row: int) -> None:
            if row == n:
                boards.append(["." * queen + "Q" + "." * (n - queen - 1) for queen in queens])
                return
            for column in range(n):
                diagonal = row - column + n - 1
                anti_diagonal = row + column
                if columns[column] or diagonals[diagonal] or anti_diagonals[anti_diagonal]:
                    continue
                columns[column] = diagonals[diagonal] = anti_diagonals[anti_diagonal] = True
                queens.append(column)
                place(row + 1)
                queens.pop()
                columns[column] = diagonals[diagonal] = anti_diagonals[anti_diagonal] = False

        place(0)
        return boards
