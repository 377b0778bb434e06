# Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
# is column i), so only free squares are visited. A row down, diagonals shift by one column.
# Time O(n!), space O(n).


class Solution:
    def totalNQueens(self, n: int) -> int:
        full_row = (1 << n) - 1

        def place(columns: int, diagonals: int, anti_diagonals: int) -> int:
            if columns == full_row:
                return 1
            count = 0
            free_squares = full_row & ~(columns | diagonals | anti_diagonals)
            while free_squares:
                square = free_squares & -free_squares  # The lowest set bit.
                free_squares ^= square
                count += place(
                    columns | square, (diagonals | square) << 1, (anti_diagonals | square) >> 1
                )
            return count

        return place(0, 0, 0)
