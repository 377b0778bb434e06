#include "report/trace_player.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "process/cancel.h"
#include "report/trace_screen.h"

namespace judge {
namespace {

constexpr std::array steps_per_second = {1, 2, 4, 10, 30, 100};

/// How soon a change in the size of the terminal is noticed.
constexpr std::chrono::milliseconds idle_wait{200};

class Player {
public:
    explicit Player(const Trace& trace) : trace_(&trace), last_(trace.frames.size() - 1) {}

    std::size_t step() const { return step_; }

    std::chrono::milliseconds wait() const {
        return is_playing_ ? std::chrono::milliseconds(1000 / steps_per_second.at(speed_))
                           : idle_wait;
    }

    std::string footer(const Terminal& terminal) const {
        if (shows_legend_) {
            return legend_line(*trace_, terminal);
        }
        return fmt::format(
            "arrows step  space {}  +/- {}/s  n/p solution  g/G ends  ? legend  q quit",
            is_playing_ ? "stop" : "play", steps_per_second.at(speed_));
    }

    void tick() {
        step_ += is_playing_ && step_ < last_ ? 1 : 0;
        is_playing_ = is_playing_ && step_ < last_;
    }

    void press(const std::string& key) {
        shows_legend_ = key == "?" && !shows_legend_;
        if (const auto target = target_of(key)) {
            step_ = *target;
            is_playing_ = false;
        } else if (key == " ") {
            is_playing_ = !is_playing_;
            step_ = step_ == last_ ? 0 : step_;
        } else if (key == "+" || key == "=") {
            speed_ = std::min(speed_ + 1, steps_per_second.size() - 1);
        } else if (key == "-") {
            speed_ -= speed_ > 0 ? 1 : 0;
        }
    }

private:
    std::optional<std::size_t> target_of(const std::string& key) const {
        if (key == "right" || key == "down" || key == "l" || key == "j" || key == "\n") {
            return std::min(step_ + 1, last_);
        }
        if (key == "left" || key == "up" || key == "h" || key == "k") {
            return std::max<std::size_t>(step_, 1) - 1;
        }
        if (key == "home" || key == "g") {
            return 0;
        }
        if (key == "end" || key == "G") {
            return last_;
        }
        if (key == "n" || key == "p") {
            return key == "n" ? solution_towards(last_) : solution_towards(0);
        }
        return std::nullopt;
    }

    /// The nearest solution on the way to `end`, or else `end`.
    std::size_t solution_towards(std::size_t end) const {
        for (auto step = step_; step != end;) {
            step = step < end ? step + 1 : step - 1;
            if (trace_->frames[step].event == TraceEvent::solution) {
                return step;
            }
        }
        return end;
    }

    const Trace* trace_;
    std::size_t last_;
    std::size_t step_ = 0;
    std::size_t speed_ = 1;
    bool is_playing_ = false;
    bool shows_legend_ = false;
};

}  // namespace

void play_trace(const Trace& trace, bool colour) {
    Screen screen;
    Player player(trace);
    for (;;) {
        throw_if_cancelled();
        screen.show(
            step_screen(trace, player.step(), player.footer({colour}), Screen::size(), colour));
        const auto key = screen.next_key(player.wait());
        if (key == "q" || key == "escape") {
            return;
        }
        if (key) {
            player.press(*key);
        } else {
            player.tick();
        }
    }
}

}  // namespace judge
