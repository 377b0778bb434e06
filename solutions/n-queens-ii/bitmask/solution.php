// Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
// is column i), so only free squares are visited. A row down, diagonals shift by one column.
// Time O(n!), space O(n).

class Solution
{
    private int $fullRow;

    public function totalNQueens(int $n): int
    {
        $this->fullRow = (1 << $n) - 1;
        return $this->place(0, 0, 0);
    }

    private function place(int $columns, int $diagonals, int $antiDiagonals): int
    {
        if ($columns === $this->fullRow) {
            return 1;
        }
        $count = 0;
        $freeSquares = $this->fullRow & ~($columns | $diagonals | $antiDiagonals);
        while ($freeSquares !== 0) {
            $square = $freeSquares & -$freeSquares; // The lowest set bit.
            $freeSquares ^= $square;
            $count += $this->place(
                $columns | $square,
                ($diagonals | $square) << 1,
                ($antiDiagonals | $square) >> 1,
            );
        }
        return $count;
    }
}
