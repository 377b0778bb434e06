// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!) and space O(n), plus O(n^2) for each board returned.

func solveNQueens(n int) [][]string {
	queens := make([]int, n) // The column of the queen in each filled row.
	var boards [][]string

	var place func(row int)
	place = func(row int) {
		if row == n {
			boards = append(boards, draw(queens))
			return
		}
		for column := range n {
			if isAttacked(queens, row, column) {
				continue
			}
			queens[row] = column
			place(row + 1)
		}
	}

	place(0)
	return boards
}

func isAttacked(queens []int, row, column int) bool {
	for earlier, queen := range queens[:row] {
		distance := max(column-queen, queen-column)
		if distance == 0 || distance == row-earlier {
			return true
		}
	}
	return false
}

func draw(queens []int) []string {
	n := len(queens)
	board := make([]string, n)
	for row, queen := range queens {
		board[row] = strings.Repeat(".", queen) + "Q" + strings.Repeat(".", n-queen-1)
	}
	return board
}
