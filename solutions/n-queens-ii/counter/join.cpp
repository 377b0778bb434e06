#include "join.h"

#include <algorithm>

namespace nqueens {
namespace {

/// Copies to `kept` the probes of the first `count` piles that take none of `taken`.
void sieve(const Piles<Probe>& all, std::size_t count, LongDiagonals taken, Piles<Probe>& kept) {
    kept.items.resize(std::max<std::size_t>(kept.items.size(), all.starts[count]));
    kept.starts.assign(count + 1, 0);
    Probe* end = kept.items.data();
    for (std::size_t pile = 0; pile < count; ++pile) {
        for (const Probe& probe : all[pile]) {
            *end = probe;
            end += (probe.long_diagonals & taken) == 0 ? 1 : 0;
        }
        kept.starts[pile + 1] = end - kept.items.data();
    }
}

}  // namespace

void Joiner::join(const Probes& probes, const Shelf& root, const Window& window, Table table) {
    const auto visit = [&](const auto& self, const Shelf& shelf, const Piles<Probe>& candidates,
                           int depth) -> void {
        for (const Block& block : shelf.blocks) {
            kernel_.join(probes, candidates, block, window, table);
        }
        for (const Shelf& child : shelf.children) {
            sieve(candidates, window.even_sets, child.taken, sieved_[depth]);
            self(self, child, sieved_[depth], depth + 1);
        }
    };
    visit(visit, root, probes.by_column_set, 0);
}

}  // namespace nqueens
