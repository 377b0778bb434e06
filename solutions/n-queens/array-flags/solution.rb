# Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
# and anti-diagonal (row + column is constant) tests a square in O(1).
# Time O(n * n!) and space O(n), plus O(n^2) for each board returned.

# @param {Integer} n
# @return {String[][]}
def solve_n_queens(n)
  columns = Array.new(n, false)
  diagonals = Array.new(2 * n - 1, false)
  anti_diagonals = Array.new(2 * n - 1, false)
  queens = [] # The column of the queen in each filled row.
  boards = []

  place = lambda do |row|
    return boards << draw(queens) if row == n

    n.times do |column|
      diagonal = row - column + n - 1
      anti_diagonal = row + column
      next if columns[column] || diagonals[diagonal] || anti_diagonals[anti_diagonal]

      columns[column] = diagonals[diagonal] = anti_diagonals[anti_diagonal] = true
      queens.push(column)
      place.call(row + 1)
      queens.pop
      columns[column] = diagonals[diagonal] = anti_diagonals[anti_diagonal] = false
    end
  end

  place.call(0)
  boards
end

def draw(queens)
  queens.map { |queen| 'Q'.rjust(queen + 1, '.').ljust(queens.size, '.') }
end
