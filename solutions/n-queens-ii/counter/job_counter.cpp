// Queens on different colours never share a diagonal. So once it is settled which rows and columns
// hold the dark queens, the two colours are independent, and the number of solutions is a product:
//
//     solutions = sum, over those rows and columns, of (dark placements) * (light placements)
//
// For one choice of rows, a table for each colour holds its factor for every choice of columns.
// It is filled by joining the placements of the colour's two quarters:
//
//                   even columns    odd columns
//     even rows     dark probes     light shelves
//     odd rows      light probes    dark shelves

#include "job_counter.h"

#include <algorithm>

#include "join.h"
#include "symmetry.h"

namespace nqueens {

Count JobCounter::count(const Job& job) {
    const std::shared_ptr<Strip> strip = strip_for(job);
    strip->help_to_build();
    const Columns& even = strip->even_columns();
    const Columns& odd = strip->odd_columns();

    const Probes dark_probes = make_probes(board_, job.even_rows, even.dark);
    const Shelf light_shelves =
        make_shelves(board_, board_.others(job.even_rows, Parity::even), odd.light);

    const std::size_t bands = (even.choices.size() + band_size - 1) / band_size;
    std::vector<Band> dark(bands * odd.choices.size());
    std::vector<Band> light(dark.size());
    Joiner joiner(kernel_);
    Count total = 0;
    for (std::size_t index = 0; index < job.odd_rows.size(); ++index) {
        if (const int weight = row_weight(board_, job.even_rows, job.odd_rows[index])) {
            const OddHalf& half = strip->half(index);
            joiner.join(dark_probes, half.dark, half.window, dark);
            joiner.join(half.light, light_shelves, half.window, light);
            total += weight * kernel_.combine(half.window, dark, light);
        }
    }
    return total;
}

std::shared_ptr<Strip> JobCounter::strip_for(const Job& job) {
    const std::scoped_lock lock(mutex_);
    if (!latest_ || !std::ranges::equal(latest_->odd_rows(), job.odd_rows)) {
        latest_ = std::make_shared<Strip>(board_, job.odd_rows);
    }
    return latest_;
}

}  // namespace nqueens
