// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!), space O(n).

func totalNQueens(n int) int {
	columns := make([]bool, n)
	diagonals := make([]bool, 2*n-1)
	antiDiagonals := make([]bool, 2*n-1)

	var place func(row int) int
	place = func(row int) int {
		if row == n {
			return 1
		}
		count := 0
		for column := range n {
			diagonal, antiDiagonal := row-column+n-1, row+column
			if columns[column] || diagonals[diagonal] || antiDiagonals[antiDiagonal] {
				continue
			}
			columns[column], diagonals[diagonal], antiDiagonals[antiDiagonal] = true, true, true
			count += place(row + 1)
			columns[column], diagonals[diagonal], antiDiagonals[antiDiagonal] = false, false, false
		}
		return count
	}

	return place(0)
}
