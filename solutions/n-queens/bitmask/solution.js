// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!) and space O(n), plus O(n^2) for each board returned.

/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
  const fullRow = (1 << n) - 1;
  /** @type {number[]} */
  const queens = []; // The column of the queen in each filled row.
  /** @type {string[][]} */
  const boards = [];

  /**
   * @param {number} columns
   * @param {number} diagonals
   * @param {number} antiDiagonals
   */
  function place(columns, diagonals, antiDiagonals) {
    if (columns === fullRow) {
      boards.push(queens.map((queen) => "Q".padStart(queen + 1, ".").padEnd(n, ".")));
      return;
    }
    let freeSquares = fullRow & ~(columns | diagonals | antiDiagonals);
    while (freeSquares !== 0) {
      const square = freeSquares & -freeSquares; // The lowest set bit.
      freeSquares ^= square;
      queens.push(31 - Math.clz32(square));
      place(columns | square, (diagonals | square) << 1, (antiDiagonals | square) >> 1);
      queens.pop();
    }
  }

  place(0, 0, 0);
  return boards;
};
