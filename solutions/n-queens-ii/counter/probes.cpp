#include "probes.h"

#include <bit>

namespace nqueens {

Probes make_probes(const Board& board, Lines rows, const ColumnSets& column_sets) {
    Probes probes;
    probes.side = std::popcount(board.lines(column_sets.parity()));
    probes.queens = std::popcount(rows);
    for (Lines rest = rows; rest != 0; rest &= rest - 1) {
        for (int column = static_cast<int>(column_sets.parity()); column < board.n(); column += 2) {
            const Diagonals two = board.diagonals(std::countr_zero(rest), column);
            probes.diagonal_bits.push_back({static_cast<std::uint8_t>(std::countr_zero(two)),
                                            static_cast<std::uint8_t>(std::bit_width(two) - 1)});
        }
    }
    probes.by_column_set = pile_up(
        place_queens(board, rows, column_sets), column_sets.size(),
        [&](const Placement& placement) { return column_sets.number(placement.columns); },
        [&](const Placement& placement) {
            Probe probe{{}, long_diagonals(placement.diagonals)};
            for (int pair = 0; pair < probes.pairs(); ++pair) {
                const std::uint8_t two = placement.squares >> (8 * pair);
                probe.look_ups[pair] = probes.entry(pair, two % 16, two / 16) * Probe::stride;
            }
            return probe;
        });
    return probes;
}

}  // namespace nqueens
