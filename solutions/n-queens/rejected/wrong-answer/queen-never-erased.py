# The flags are undone but the Q stays on the shared board, so rows collect several queens.


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        columns = [False] * n
        diagonals = [False] * (2 * n - 1)
        anti_diagonals = [False] * (2 * n - 1)
        board = [["."] * n for _ in range(n)]
        boards: list[list[str]] = []

        def place(row: int) -> None:
            if row == n:
                boards.append(["".join(line) for line in board])
                return
            for column in range(n):
                diagonal = row - column + n - 1
                anti_diagonal = row + column
                if columns[column] or diagonals[diagonal] or anti_diagonals[anti_diagonal]:
                    continue
                columns[column] = diagonals[diagonal] = anti_diagonals[anti_diagonal] = True
                board[row][column] = "Q"
                place(row + 1)
                columns[column] = diagonals[diagonal] = anti_diagonals[anti_diagonal] = False

        place(0)
        return boards
