# Backtracking, one queen per row. Three masks hold the attacked squares of the current row (bit i
# is column i), so only free squares are visited. A row down, diagonals shift by one column.
# Time O(n!), space O(n).

# @param {Integer} n
# @return {Integer}
def total_n_queens(n)
  full_row = (1 << n) - 1

  place = lambda do |columns, diagonals, anti_diagonals|
    return 1 if columns == full_row

    count = 0
    free_squares = full_row & ~(columns | diagonals | anti_diagonals)
    until free_squares.zero?
      square = free_squares & -free_squares # The lowest set bit.
      free_squares ^= square
      count += place.call(columns | square,
                          (diagonals | square) << 1,
                          (anti_diagonals | square) >> 1)
    end
    count
  end

  place.call(0, 0, 0)
end
