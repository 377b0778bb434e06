// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!), space O(n).

/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
  const columns = new Array(n).fill(false);
  const diagonals = new Array(2 * n - 1).fill(false);
  const antiDiagonals = new Array(2 * n - 1).fill(false);

  /**
   * @param {number} row
   * @return {number}
   */
  function place(row) {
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
};
