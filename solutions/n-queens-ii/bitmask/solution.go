// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!), space O(n).

func totalNQueens(n int) int {
	fullRow := uint(1)<<n - 1

	var place func(columns, diagonals, antiDiagonals uint) int
	place = func(columns, diagonals, antiDiagonals uint) int {
		if columns == fullRow {
			return 1
		}
		count := 0
		freeSquares := fullRow &^ (columns | diagonals | antiDiagonals)
		for freeSquares != 0 {
			square := freeSquares & -freeSquares // The lowest set bit.
			freeSquares ^= square
			count += place(columns|square, (diagonals|square)<<1, (antiDiagonals|square)>>1)
		}
		return count
	}

	return place(0, 0, 0)
}
