// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!), space O(n).

class Solution
{
    private int $n;
    /** @var list<int> The column of the queen in each filled row. */
    private array $queens = [];

    public function totalNQueens(int $n): int
    {
        $this->n = $n;
        return $this->place(0);
    }

    private function place(int $row): int
    {
        if ($row === $this->n) {
            return 1;
        }
        $count = 0;
        for ($column = 0; $column < $this->n; $column++) {
            if ($this->isAttacked($row, $column)) {
                continue;
            }
            $this->queens[] = $column;
            $count += $this->place($row + 1);
            array_pop($this->queens);
        }
        return $count;
    }

    private function isAttacked(int $row, int $column): bool
    {
        foreach ($this->queens as $earlier => $queen) {
            $distance = abs($column - $queen);
            if ($distance === 0 || $distance === $row - $earlier) {
                return true;
            }
        }
        return false;
    }
}
