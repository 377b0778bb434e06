# Backtracking, one queen per row. A square is tested by scanning the queens already placed:
# one attacks it if it shares the column, or is as many columns away as it is rows.
# Time O(n^2 * n!) and space O(n), plus O(n^2) for each board returned.


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        queens: list[int] = []  # The column of the queen in each filled row.
        boards: list[list[str]] = []

        def is_attacked(row: int, column: int) -> bool:
            return any(
                abs(column - queen) in (0, row - earlier) for earlier, queen in enumerate(queens)
            )

        def place(row: int) -> None:
            if row == n:
                boards.append(["." * queen + "Q" + "." * (n - queen - 1) for queen in queens])
                return
            for column in range(n):
                if is_attacked(row, column):
                    continue
                queens.append(column)
                place(row + 1)
                queens.pop()

        place(0)
        return boards
