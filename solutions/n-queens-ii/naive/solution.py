# Backtracking, one queen per row. A square is tested by scanning the queens already placed:
# one attacks it if it shares the column, or is as many columns away as it is rows.
# Time O(n^2 * n!), space O(n).


class Solution:
    def totalNQueens(self, n: int) -> int:
        queens: list[int] = []  # The column of the queen in each filled row.

        def is_attacked(row: int, column: int) -> bool:
            return any(
                abs(column - queen) in (0, row - earlier) for earlier, queen in enumerate(queens)
            )

        def place(row: int) -> int:
            if row == n:
                return 1
            count = 0
            for column in range(n):
                if is_attacked(row, column):
                    continue
                queens.append(column)
                count += place(row + 1)
                queens.pop()
            return count

        return place(0)
