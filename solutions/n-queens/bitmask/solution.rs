// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!) and space O(n), plus O(n^2) for each board returned.

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut search = Search {
            full_row: (1 << n) - 1,
            ..Search::default()
        };
        search.place(0, 0, 0);
        search.boards
    }
}

#[derive(Default)]
struct Search {
    full_row: u32,
    /// The column of the queen in each filled row.
    queens: Vec<usize>,
    boards: Vec<Vec<String>>,
}

impl Search {
    fn place(&mut self, columns: u32, diagonals: u32, anti_diagonals: u32) {
        if columns == self.full_row {
            self.boards.push(draw(&self.queens));
            return;
        }
        let mut free_squares = self.full_row & !(columns | diagonals | anti_diagonals);
        while free_squares != 0 {
            let square = free_squares & free_squares.wrapping_neg(); // The lowest set bit.
            free_squares ^= square;
            self.queens.push(square.trailing_zeros() as usize);
            self.place(
                columns | square,
                (diagonals | square) << 1,
                (anti_diagonals | square) >> 1,
            );
            self.queens.pop();
        }
    }
}

fn draw(queens: &[usize]) -> Vec<String> {
    let n = queens.len();
    queens
        .iter()
        .map(|&queen| ".".repeat(queen) + "Q" + &".".repeat(n - queen - 1))
        .collect()
}
