// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!), space O(n).

function totalNQueens(n: number): number {
  const fullRow = (1 << n) - 1;

  function place(columns: number, diagonals: number, antiDiagonals: number): number {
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
}
