# Backtracking, one queen per row. A square is tested by scanning the queens already placed:
# one attacks it if it shares the column, or is as many columns away as it is rows.
# Time O(n^2 * n!), space O(n).

# @param {Integer} n
# @return {Integer}
def total_n_queens(n)
  queens = [] # The column of the queen in each filled row.

  place = lambda do |row|
    return 1 if row == n

    n.times.sum do |column|
      next 0 if attacked?(queens, row, column)

      queens.push(column)
      count = place.call(row + 1)
      queens.pop
      count
    end
  end

  place.call(0)
end

def attacked?(queens, row, column)
  queens.each_with_index.any? do |queen, earlier|
    queen == column || (column - queen).abs == row - earlier
  end
end
