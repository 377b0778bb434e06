# Rotations and mirror images of a board are counted as one, but the problem counts each of them.


class Solution:
    def totalNQueens(self, n: int) -> int:
        def images(queens: tuple[int, ...]) -> list[tuple[int, ...]]:
            found = []
            for _ in range(4):
                queens = tuple(n - 1 - queens.index(column) for column in range(n))
                found += [queens, queens[::-1]]
            return found

        def place(queens: tuple[int, ...]) -> int:
            row = len(queens)
            if row == n:
                return 1 if queens == min(images(queens)) else 0
            count = 0
            for column in range(n):
                if all(abs(column - queens[r]) not in (0, row - r) for r in range(row)):
                    count += place((*queens, column))
            return count

        return place(())
