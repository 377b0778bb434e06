// Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
// and anti-diagonal (row + column is constant) tests a square in O(1).
// Time O(n * n!), space O(n).

class Solution
{
    private int $n;
    /** @var list<bool> */
    private array $columns;
    /** @var list<bool> */
    private array $diagonals;
    /** @var list<bool> */
    private array $antiDiagonals;

    public function totalNQueens(int $n): int
    {
        $this->n = $n;
        $this->columns = array_fill(0, $n, false);
        $this->diagonals = array_fill(0, 2 * $n - 1, false);
        $this->antiDiagonals = array_fill(0, 2 * $n - 1, false);
        return $this->place(0);
    }

    private function place(int $row): int
    {
        if ($row === $this->n) {
            return 1;
        }
        $count = 0;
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
            $count += $this->place($row + 1);
            $this->columns[$column] = false;
            $this->diagonals[$diagonal] = false;
            $this->antiDiagonals[$antiDiagonal] = false;
        }
        return $count;
    }
}
