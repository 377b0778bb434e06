// Backtracking, one queen per row. A square is tested by scanning the queens already placed:
// one attacks it if it shares the column, or is as many columns away as it is rows.
// Time O(n^2 * n!) and space O(n), plus O(n^2) for each board returned.

class Solution
{
    private int $n;
    /** @var list<int> The column of the queen in each filled row. */
    private array $queens = [];
    /** @var list<list<string>> */
    private array $boards;

    /** @return list<list<string>> */
    public function solveNQueens(int $n): array
    {
        $this->n = $n;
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
            if ($this->isAttacked($row, $column)) {
                continue;
            }
            $this->queens[] = $column;
            $this->place($row + 1);
            array_pop($this->queens);
        }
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

    private function drawRow(int $queen): string
    {
        return str_repeat('.', $queen) . 'Q' . str_repeat('.', $this->n - $queen - 1);
    }
}
