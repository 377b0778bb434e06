# Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
# is column i), so only free squares are visited. A row down, diagonals shift by one column.
# Time O(n!) and space O(n), plus O(n^2) for each board returned.

# @param {Integer} n
# @return {String[][]}
def solve_n_queens(n)
  full_row = (1 << n) - 1
  queens = [] # The column of the queen in each filled row.
  boards = []

  place = lambda do |columns, diagonals, anti_diagonals|
    return boards << draw(queens) if columns == full_row

    free_squares = full_row & ~(columns | diagonals | anti_diagonals)
    until free_squares.zero?
      square = free_squares & -free_squares # The lowest set bit.
      free_squares ^= square
      queens.push(square.bit_length - 1)
      place.call(columns | square, (diagonals | square) << 1, (anti_diagonals | square) >> 1)
      queens.pop
    end
  end

  place.call(0, 0, 0)
  boards
end

def draw(queens)
  queens.map { |queen| 'Q'.rjust(queen + 1, '.').ljust(queens.size, '.') }
end
