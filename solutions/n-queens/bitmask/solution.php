// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!) and space O(n), plus O(n^2) for each board returned.

class Solution
{
    private int $n;
    private int $fullRow;
    /** @var list<int> The column of the queen in each filled row. */
    private array $queens = [];
    /** @var list<list<string>> */
    private array $boards;

    /** @return list<list<string>> */
    public function solveNQueens(int $n): array
    {
        $this->n = $n;
        $this->fullRow = (1 << $n) - 1;
        $this->boards = [];
        $this->place(0, 0, 0);
        return $this->boards;
    }

    private function place(int $columns, int $diagonals, int $antiDiagonals): void
    {
        if ($columns === $this->fullRow) {
            $this->boards[] = array_map($this->drawRow(...), $this->queens);
            return;
        }
        $freeSquares = $this->fullRow & ~($columns | $diagonals | $antiDiagonals);
        while ($freeSquares !== 0) {
            $square = $freeSquares & -$freeSquares; // The lowest set bit.
            $freeSquares ^= $square;
            $this->queens[] = strlen(decbin($square)) - 1;
            $this->place(
                $columns | $square,
                ($diagonals | $square) << 1,
                ($antiDiagonals | $square) >> 1,
            );
            array_pop($this->queens);
        }
    }

    private function drawRow(int $queen): string
    {
        return str_repeat('.', $queen) . 'Q' . str_repeat('.', $this->n - $queen - 1);
    }
}
