// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!), space O(n).

func totalNQueens(n int) int {
	queens := make([]int, n) // The column of the queen in each filled row.

	var place func(row int) int
	place = func(row int) int {
		if row == n {
			return 1
		}
		count := 0
		for column := range n {
			if isAttacked(queens, row, column) {
				continue
			}
			queens[row] = column
			count += place(row + 1)
		}
		return count
	}

	return place(0)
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
