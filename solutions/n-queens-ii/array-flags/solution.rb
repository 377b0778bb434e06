# Backtracking, one queen per row. A flag for each column, diagonal (row - column is constant)
# and anti-diagonal (row + column is constant) tests a square in O(1).
# Time O(n * n!), space O(n).

# @param {Integer} n
# @return {Integer}
def total_n_queens(n)
  columns = Array.new(n, false)
  diagonals = Array.new(2 * n - 1, false)
  anti_diagonals = Array.new(2 * n - 1, false)

  place = lambda do |row|
    return 1 if row == n

    n.times.sum do |column|
      diagonal = row - column + n - 1
      anti_diagonal = row + column
      next 0 if columns[column] || diagonals[diagonal] || anti_diagonals[anti_diagonal]

      columns[column] = diagonals[diagonal] = anti_diagonals[anti_diagonal] = true
      count = place.call(row + 1)
      columns[column] = diagonals[diagonal] = anti_diagonals[anti_diagonal] = false
      count
    end
  end

  place.call(0)
end
