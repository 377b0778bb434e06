// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!) and space O(n), plus O(n^2) for each board returned.

func solveNQueens(n int) [][]string {
	columns := make([]bool, n)
	diagonals := make([]bool, 2*n-1)
	antiDiagonals := make([]bool, 2*n-1)
	queens := make([]int, n) // The column of the queen in each filled row.
	var boards [][]string

	var place func(row int)
	place = func(row int) {
		if row == n {
			boards = append(boards, draw(queens))
			return
		}
		for column := range n {
			diagonal, antiDiagonal := row-column+n-1, row+column
			if columns[column] || diagonals[diagonal] || antiDiagonals[antiDiagonal] {
				continue
			}
			columns[column], diagonals[diagonal], antiDiagonals[antiDiagonal] = true, true, true
			queens[row] = column
			place(row + 1)
			columns[column], diagonals[diagonal], antiDiagonals[antiDiagonal] = false, false, false
		}
	}

	place(0)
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
