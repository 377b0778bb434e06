// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!) and space O(n), plus O(n^2) for each board returned.

typedef struct {
    int n;
    unsigned full_row;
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

static void place(Search* search, unsigned columns, unsigned diagonals, unsigned anti_diagonals,
                  int row) {
    if (columns == search->full_row) {
        add_board(search);
        return;
    }
    unsigned free_squares = search->full_row & ~(columns | diagonals | anti_diagonals);
    while (free_squares != 0) {
        const unsigned square = free_squares & -free_squares;  // The lowest set bit.
        free_squares ^= square;
        search->queens[row] = __builtin_ctz(square);
        place(search, columns | square, (diagonals | square) << 1, (anti_diagonals | square) >> 1,
              row + 1);
    }
}

// The caller frees the rows, the boards and both arrays.
char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    int queens[n];
    Search search = {.n = n, .full_row = (1U << n) - 1, .queens = queens};
    place(&search, 0, 0, 0, 0);

    *returnSize = search.count;
    *returnColumnSizes = malloc(search.count * sizeof(int));
    for (int i = 0; i < search.count; ++i) {
        (*returnColumnSizes)[i] = n;
    }
    return search.boards;
}
