// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!), space O(n).

/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
  const fullRow = (1 << n) - 1;

  /**
   * @param {number} columns
   * @param {number} diagonals
   * @param {number} antiDiagonals
   * @return {number}
   */
  function place(columns, diagonals, antiDiagonals) {
    if (columns === fullRow) {
      return 1;
    }
    let count = 0;
    let freeSquares = fullRow & ~(columns | diagonals | antiDiagonals);
    while (freeSquares !== 0) {
      const square = freeSquares & -freeSquares; // The lowest set bit.
      freeSquares ^= square;
      count += place(columns | square, (diagonals | square) << 1, (antiDiagonals | square) >> 1);
    }
    return count;
  }

  return place(0, 0, 0);
};
