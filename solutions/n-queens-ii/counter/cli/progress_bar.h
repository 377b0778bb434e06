#pragma once

#include <chrono>
#include <string>

namespace nqueens {

/// One line, such as "[#####---------------]  25%  3m 00s left". The pace is that of this run,
/// which began at `resumed_from` and has lasted for `elapsed`. Fractions are from 0 to 1.
std::string progress_bar(double done, double resumed_from, std::chrono::duration<double> elapsed);

}  // namespace nqueens
