// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!), space O(n).

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        place(n as usize, &mut Vec::new())
    }
}

/// `queens` holds the column of the queen in each filled row.
fn place(n: usize, queens: &mut Vec<usize>) -> i32 {
    let row = queens.len();
    if row == n {
        return 1;
    }
    let mut count = 0;
    for column in 0..n {
        if is_attacked(queens, row, column) {
            continue;
        }
        queens.push(column);
        count += place(n, queens);
        queens.pop();
    }
    count
}

fn is_attacked(queens: &[usize], row: usize, column: usize) -> bool {
    queens.iter().enumerate().any(|(earlier, &queen)| {
        let distance = column.abs_diff(queen);
        distance == 0 || distance == row - earlier
    })
}
