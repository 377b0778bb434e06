// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!) and space O(n), plus O(n^2) for each board returned.

function solveNQueens(n: number): string[][] {
  const queens: number[] = []; // The column of the queen in each filled row.
  const boards: string[][] = [];

  function isAttacked(row: number, column: number): boolean {
    return queens.some((queen, earlier) => {
      const distance = Math.abs(column - queen);
      return distance === 0 || distance === row - earlier;
    });
  }

  function place(row: number): void {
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
}
