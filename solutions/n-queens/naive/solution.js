// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!) and space O(n), plus O(n^2) for each board returned.

/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
  /** @type {number[]} */
  const queens = []; // The column of the queen in each filled row.
  /** @type {string[][]} */
  const boards = [];

  /**
   * @param {number} row
   * @param {number} column
   * @return {boolean}
   */
  function isAttacked(row, column) {
    return queens.some((queen, earlier) => {
      const distance = Math.abs(column - queen);
      return distance === 0 || distance === row - earlier;
    });
  }

  /**
   * @param {number} row
   */
  function place(row) {
    if (row === n) {
      boards.push(queens.map((queen) => "Q".padStart(queen + 1, ".").padEnd(n, ".")));
      return;
    }
    for (let column = 0; column < n; column++) {
      if (isAttacked(row, column)) {
        continue;
      }
      queens.push(column);
      place(row + 1);
      queens.pop();
    }
  }

  place(0);
  return boards;
};
