// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!) and space O(n), plus O(n^2) for each board returned.

func solveNQueens(n int) [][]string {
	fullRow := uint(1)<<n - 1
	queens := make([]int, n) // The column of the queen in each filled row.
	var boards [][]string

	var place func(row int, columns, diagonals, antiDiagonals uint)
	place = func(row int, columns, diagonals, antiDiagonals uint) {
		if row == n {
			boards = append(boards, draw(queens))
			return
		}
		freeSquares := fullRow &^ (columns | diagonals | antiDiagonals)
		for freeSquares != 0 {
			square := freeSquares & -freeSquares // The lowest set bit.
			freeSquares ^= square
			queens[row] = bits.TrailingZeros(square)
			place(row+1, columns|square, (diagonals|square)<<1, (antiDiagonals|square)>>1)
		}
	}

	place(0, 0, 0, 0)
	return boards
}

func draw(queens []int) []string {
	n := len(queens)
	board := make([]string, n)
	for row, queen := range queens {
		board[row] = strings.Repeat(".", queen) + "Q" + strings.Repeat(".", n-queen-1)
	}
	return board
}
