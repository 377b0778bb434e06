// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!), space O(n).

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        let n = n as usize;
        let mut search = Search {
            n,
            columns: vec![false; n],
            diagonals: vec![false; 2 * n - 1],
            anti_diagonals: vec![false; 2 * n - 1],
        };
        search.place(0)
    }
}

struct Search {
    n: usize,
    columns: Vec<bool>,
    diagonals: Vec<bool>,
    anti_diagonals: Vec<bool>,
}

impl Search {
    fn place(&mut self, row: usize) -> i32 {
        if row == self.n {
            return 1;
        }
        let mut count = 0;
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
            count += self.place(row + 1);
            self.columns[column] = false;
            self.diagonals[diagonal] = false;
            self.anti_diagonals[anti_diagonal] = false;
        }
        count
    }
}
