// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!) and space O(n), plus O(n^2) for each board returned.

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search {
            n,
            columns: vec![false; n],
            diagonals: vec![false; 2 * n - 1],
            anti_diagonals: vec![false; 2 * n - 1],
            ..Search::default()
        };
        search.place(0);
        search.boards
    }
}

#[derive(Default)]
struct Search {
    n: usize,
    columns: Vec<bool>,
    diagonals: Vec<bool>,
    anti_diagonals: Vec<bool>,
    /// The column of the queen in each filled row.
    queens: Vec<usize>,
    boards: Vec<Vec<String>>,
}

impl Search {
    fn place(&mut self, row: usize) {
        if row == self.n {
            self.boards.push(draw(&self.queens));
            return;
        }
        for column in 0..self.n {
            let diagonal = row + self.n - 1 - column;
            let anti_diagonal = row + column;
            if self.columns[column]
                || self.diagonals[diagonal]
                || self.anti_diagonals[anti_diagonal]
            {
                continue;
            }
            self.columns[column] = true;
            self.diagonals[diagonal] = true;
            self.anti_diagonals[anti_diagonal] = true;
            self.queens.push(column);
            self.place(row + 1);
            self.queens.pop();
            self.columns[column] = false;
            self.diagonals[diagonal] = false;
            self.anti_diagonals[anti_diagonal] = false;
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
