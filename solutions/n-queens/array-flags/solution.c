// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!) and space O(n), plus O(n^2) for each board returned.

typedef struct {
    int n;
    int* queens;  // The column of the queen in each filled row.
    char*** boards;
    int count;
    int capacity;
} Search;

static char** draw(const int* queens, int n) {
    char** board = malloc(n * sizeof(char*));
    for (int row = 0; row < n; ++row) {
        board[row] = malloc(n + 1);
        memset(board[row], '.', n);
        board[row][queens[row]] = 'Q';
        board[row][n] = '\0';
    }
    return board;
}

static void add_board(Search* search) {
    if (search->count == search->capacity) {
        search->capacity = 2 * search->capacity + 1;
        search->boards = realloc(search->boards, search->capacity * sizeof(char**));
    }
    search->boards[search->count++] = draw(search->queens, search->n);
}

static void place(Search* search, bool* columns, bool* diagonals, bool* anti_diagonals, int row) {
    if (row == search->n) {
        add_board(search);
        return;
    }
    for (int column = 0; column < search->n; ++column) {
        const int diagonal = row - column + search->n - 1;
        const int anti_diagonal = row + column;
        if (columns[column] || diagonals[diagonal] || anti_diagonals[anti_diagonal]) {
            continue;
        }
        columns[column] = diagonals[diagonal] = anti_diagonals[anti_diagonal] = true;
        search->queens[row] = column;
        place(search, columns, diagonals, anti_diagonals, row + 1);
        columns[column] = diagonals[diagonal] = anti_diagonals[anti_diagonal] = false;
    }
}

// The caller frees the rows, the boards and both arrays.
char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    int queens[n];
    Search search = {.n = n, .queens = queens};
    bool* columns = calloc(n, sizeof(bool));
    bool* diagonals = calloc(2 * n - 1, sizeof(bool));
    bool* anti_diagonals = calloc(2 * n - 1, sizeof(bool));
    place(&search, columns, diagonals, anti_diagonals, 0);
    free(columns);
    free(diagonals);
    free(anti_diagonals);

    *returnSize = search.count;
    *returnColumnSizes = malloc(search.count * sizeof(int));
    for (int i = 0; i < search.count; ++i) {
        (*returnColumnSizes)[i] = n;
    }
    return search.boards;
}
