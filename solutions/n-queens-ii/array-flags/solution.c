// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!), space O(n).

static int place(int n, bool* columns, bool* diagonals, bool* anti_diagonals, int row) {
    if (row == n) {
        return 1;
    }
    int count = 0;
    for (int column = 0; column < n; ++column) {
        const int diagonal = row - column + n - 1;
        const int anti_diagonal = row + column;
        if (columns[column] || diagonals[diagonal] || anti_diagonals[anti_diagonal]) {
            continue;
        }
        columns[column] = diagonals[diagonal] = anti_diagonals[anti_diagonal] = true;
        count += place(n, columns, diagonals, anti_diagonals, row + 1);
        columns[column] = diagonals[diagonal] = anti_diagonals[anti_diagonal] = false;
    }
    return count;
}

int totalNQueens(int n) {
    bool* columns = calloc(n, sizeof(bool));
    bool* diagonals = calloc(2 * n - 1, sizeof(bool));
    bool* anti_diagonals = calloc(2 * n - 1, sizeof(bool));
    const int count = place(n, columns, diagonals, anti_diagonals, 0);
    free(columns);
    free(diagonals);
    free(anti_diagonals);
    return count;
}
