# Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
# is column i), so only free squares are visited. A row down, diagonals shift by one column.
# Time O(n!) and space O(n), plus O(n^2) for each board returned.


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        full_row = (1 << n) - 1
        queens: list[int] = []  # The column of the queen in each filled row.
        boards: list[list[str]] = []

        def place(columns: int, diagonals: int, anti_diagonals: int) -> None:
            if columns == full_row:
                boards.append(["." * queen + "Q" + "." * (n - queen - 1) for queen in queens])
                return
            free_squares = full_row & ~(columns | diagonals | anti_diagonals)
            while free_squares:
                square = free_squares & -free_squares  # The lowest set bit.
                free_squares ^= square
                queens.append(square.bit_length() - 1)
                place(columns | square, (diagonals | square) << 1, (anti_diagonals | square) >> 1)
                queens.pop()

        place(0, 0, 0)
        return boards
