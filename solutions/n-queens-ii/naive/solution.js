// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!), space O(n).

/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
  /** @type {number[]} */
  const queens = []; // The column of the queen in each filled row.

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
   * @return {number}
   */
  function place(row) {
    if (row === n) {
      return 1;
    }
    let count = 0;
    for (let column = 0; column < n; column++) {
      if (isAttacked(row, column)) {
        continue;
      }
      queens.push(column);
      count += place(row + 1);
      queens.pop();
    }
    return count;
  }

  return place(0);
};
