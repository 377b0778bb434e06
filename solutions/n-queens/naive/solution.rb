# Backtracking, one queen per row. A square is tested by scanning the queens already placed:
# one attacks it if it shares the column, or is as many columns away as it is rows.
# Time O(n^2 * n!) and space O(n), plus O(n^2) for each board returned.

# @param {Integer} n
# @return {String[][]}
def solve_n_queens(n)
  queens = [] # The column of the queen in each filled row.
  boards = []

  place = lambda do |row|
    return boards << draw(queens) if row == n

    n.times do |column|
      next if attacked?(queens, row, column)

      queens.push(column)
      place.call(row + 1)
      queens.pop
    end
  end

  place.call(0)
  boards
end

def attacked?(queens, row, column)
  queens.each_with_index.any? do |queen, earlier|
    queen == column || (column - queen).abs == row - earlier
  end
end

def draw(queens)
  queens.map { |queen| 'Q'.rjust(queen + 1, '.').ljust(queens.size, '.') }
end
