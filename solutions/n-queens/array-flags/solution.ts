// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!) and space O(n), plus O(n^2) for each board returned.

function solveNQueens(n: number): string[][] {
  const columns: boolean[] = new Array(n).fill(false);
  const diagonals: boolean[] = new Array(2 * n - 1).fill(false);
  const antiDiagonals: boolean[] = new Array(2 * n - 1).fill(false);
  const queens: number[] = []; // The column of the queen in each filled row.
  const boards: string[][] = [];

  function place(row: number): void {
    if (row === n) {
      boards.push(queens.map((queen) => "Q".padStart(queen + 1, ".").padEnd(n, ".")));
      return;
    }
    for (let column = 0; column < n; column++) {
      const diagonal = row - column + n - 1;
      const antiDiagonal = row + column;
      if (columns[column] || diagonals[diagonal] || antiDiagonals[antiDiagonal]) {
        continue;
      }
      columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = true;
      queens.push(column);
      place(row + 1);
      queens.pop();
      columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = false;
    }
  }

  place(0);
  return boards;
}
