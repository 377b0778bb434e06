// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!), space O(n).

static int place(unsigned full_row, unsigned columns, unsigned diagonals, unsigned anti_diagonals) {
    if (columns == full_row) {
        return 1;
    }
    int count = 0;
    unsigned free_squares = full_row & ~(columns | diagonals | anti_diagonals);
    while (free_squares != 0) {
        const unsigned square = free_squares & -free_squares;  // The lowest set bit.
        free_squares ^= square;
        count += place(full_row, columns | square, (diagonals | square) << 1,
                       (anti_diagonals | square) >> 1);
    }
    return count;
}

int totalNQueens(int n) { return place((1U << n) - 1, 0, 0, 0); }
