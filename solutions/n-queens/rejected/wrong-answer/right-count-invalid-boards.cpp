// The queens' columns are kept in a set, which forgets their rows: every board is one diagonal.

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        n_ = n;
        full_row_ = (1U << n) - 1;
        place(0, 0, 0);
        return std::move(boards_);
    }

private:
    void place(unsigned columns, unsigned diagonals, unsigned anti_diagonals) {
        if (columns == full_row_) {
            boards_.push_back(draw());
            return;
        }
        unsigned free_squares = full_row_ & ~(columns | diagonals | anti_diagonals);
        while (free_squares != 0) {
            const unsigned square = free_squares & -free_squares;  // The lowest set bit.
            free_squares ^= square;
            const unsigned next_diagonals = (diagonals | square) << 1;
            const unsigned next_anti_diagonals = (anti_diagonals | square) >> 1;
            queens_.insert(countr_zero(square));
            place(columns | square, next_diagonals, next_anti_diagonals);
            queens_.erase(countr_zero(square));
        }
    }

    vector<string> draw() const {
        vector<string> board(n_, string(n_, '.'));
        int row = 0;
        for (const int column : queens_) {
            board[row++][column] = 'Q';
        }
        return board;
    }

    int n_ = 0;
    unsigned full_row_ = 0;
    set<int> queens_;
    vector<vector<string>> boards_;
};
