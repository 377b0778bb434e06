// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!) and space O(n), plus O(n^2) for each board returned.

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

static bool is_attacked(const int* queens, int row, int column) {
    for (int earlier = 0; earlier < row; ++earlier) {
        const int distance = abs(column - queens[earlier]);
        if (distance == 0 || distance == row - earlier) {
            return true;
        }
    }
    return false;
}

static void place(Search* search, int row) {
    if (row == search->n) {
        add_board(search);
        return;
    }
    for (int column = 0; column < search->n; ++column) {
        if (is_attacked(search->queens, row, column)) {
            continue;
        }
        search->queens[row] = column;
        place(search, row + 1);
    }
}

// The caller frees the rows, the boards and both arrays.
char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    int queens[n];
    Search search = {.n = n, .queens = queens};
    place(&search, 0);

    *returnSize = search.count;
    *returnColumnSizes = malloc(search.count * sizeof(int));
    for (int i = 0; i < search.count; ++i) {
        (*returnColumnSizes)[i] = n;
    }
    return search.boards;
}
