// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!), space O(n).

function totalNQueens(n: number): number {
  const columns: boolean[] = new Array(n).fill(false);
  const diagonals: boolean[] = new Array(2 * n - 1).fill(false);
  const antiDiagonals: boolean[] = new Array(2 * n - 1).fill(false);

  function place(row: number): number {
    if (row === n) {
      return 1;
    }
    let count = 0;
    for (let column = 0; column < n; column++) {
      const diagonal = row - column + n - 1;
      const antiDiagonal = row + column;
      if (columns[column] || diagonals[diagonal] || antiDiagonals[antiDiagonal]) {
        continue;
      }
      columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = true;
      count += place(row + 1);
      columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = false;
    }
    return count;
  }

  return place(0);
}
