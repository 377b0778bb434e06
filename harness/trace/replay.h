#pragma once

#include <cstddef>
#include <istream>

#include "trace/probes.h"
#include "trace/trace.h"

namespace judge {

/// How many records must carry their values to fill `max_frames`. Not every record is a frame.
constexpr std::size_t records_with_values = 2 * max_frames;

/// Fills in the stage, frames, calls, totals and takeaways of `trace`, whose answer is set, from
/// the lines that recorder.h wrote. Throws, naming the probe, if they do not add up to a whole
/// search or the narrator does not believe them.
void replay(std::istream& records, const ProbePlan& plan, Narrator& narrator, Trace& trace);

}  // namespace judge
