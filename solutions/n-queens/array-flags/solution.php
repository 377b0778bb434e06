// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!) and space O(n), plus O(n^2) for each board returned.

class Solution
{
    private int $n;
    /** @var list<bool> */
    private array $columns;
    /** @var list<bool> */
    private array $diagonals;
    /** @var list<bool> */
    private array $antiDiagonals;
    /** @var list<int> The column of the queen in each filled row. */
    private array $queens = [];
    /** @var list<list<string>> */
    private array $boards;

    /** @return list<list<string>> */
    public function solveNQueens(int $n): array
    {
        $this->n = $n;
        $this->columns = array_fill(0, $n, false);
        $this->diagonals = array_fill(0, 2 * $n - 1, false);
        $this->antiDiagonals = array_fill(0, 2 * $n - 1, false);
        $this->boards = [];
        $this->place(0);
        return $this->boards;
    }

    private function place(int $row): void
    {
        if ($row === $this->n) {
            $this->boards[] = array_map($this->drawRow(...), $this->queens);
            return;
        }
        for ($column = 0; $column < $this->n; $column++) {
            $diagonal = $row - $column + $this->n - 1;
            $antiDiagonal = $row + $column;
            if (
                $this->columns[$column]
                || $this->diagonals[$diagonal]
                || $this->antiDiagonals[$antiDiagonal]
            ) {
                continue;
            }
            $this->columns[$column] = true;
            $this->diagonals[$diagonal] = true;
            $this->antiDiagonals[$antiDiagonal] = true;
            $this->queens[] = $column;
            $this->place($row + 1);
            array_pop($this->queens);
            $this->columns[$column] = false;
            $this->diagonals[$diagonal] = false;
            $this->antiDiagonals[$antiDiagonal] = false;
        }
    }

    private function drawRow(int $queen): string
    {
        return str_repeat('.', $queen) . 'Q' . str_repeat('.', $this->n - $queen - 1);
    }
}
