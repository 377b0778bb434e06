# The chosen square is never removed from the free squares, so the loop tries it for ever.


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
                count += place(
                    columns | square, (diagonals | square) << 1, (anti_diagonals | square) >> 1
                )
            return count

        return place(0, 0, 0)
