// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!) and space O(n), plus O(n^2) for each board returned.

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        place(n as usize, &mut Vec::new(), &mut boards);
        boards
    }
}

/// `queens` holds the column of the queen in each filled row.
fn place(n: usize, queens: &mut Vec<usize>, boards: &mut Vec<Vec<String>>) {
    let row = queens.len();
    if row == n {
        boards.push(draw(queens));
        return;
    }
    for column in 0..n {
        if is_attacked(queens, row, column) {
            continue;
        }
        queens.push(column);
        place(n, queens, boards);
        queens.pop();
    }
}

fn is_attacked(queens: &[usize], row: usize, column: usize) -> bool {
    queens.iter().enumerate().any(|(earlier, &queen)| {
        let distance = column.abs_diff(queen);
        distance == 0 || distance == row - earlier
    })
}

fn draw(queens: &[usize]) -> Vec<String> {
    let n = queens.len();
    queens
        .iter()
        .map(|&queen| ".".repeat(queen) + "Q" + &".".repeat(n - queen - 1))
        .collect()
}
