// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!), space O(n).

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        place((1 << n) - 1, 0, 0, 0)
    }
}

fn place(full_row: u32, columns: u32, diagonals: u32, anti_diagonals: u32) -> i32 {
    if columns == full_row {
        return 1;
    }
    let mut count = 0;
    let mut free_squares = full_row & !(columns | diagonals | anti_diagonals);
    while free_squares != 0 {
        let square = free_squares & free_squares.wrapping_neg(); // The lowest set bit.
        free_squares ^= square;
        count += place(
            full_row,
            columns | square,
            (diagonals | square) << 1,
            (anti_diagonals | square) >> 1,
        );
    }
    count
}
