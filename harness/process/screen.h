#pragma once

#include <termios.h>

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace judge {

struct ScreenSize {
    std::size_t columns = 80;
    std::size_t rows = 24;
};

/// The whole terminal of stdin and stdout, with keys read one at a time. The terminal is put back
/// as it was when this object goes, and for as long as Ctrl-Z has the judge suspended.
class Screen {
public:
    /// Whether stdin is the same terminal as stdout, and the judge is in its foreground.
    static bool is_available();

    Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen();

    static ScreenSize size();

    /// Replaces what is shown, unless it is the same. What does not fit is cut off.
    void show(const std::vector<std::string>& lines);

    /// A character, or one of "up", "down", "left", "right", "home", "end" and "escape".
    /// Nothing after `timeout`, on a signal, or for any other key. Ctrl-C is a stop signal, and
    /// the end of the input is "escape".
    std::optional<std::string> next_key(std::chrono::milliseconds timeout);

private:
    void take_over();
    void hand_back() const;

    termios original_ = {};
    std::string shown_;
};

}  // namespace judge
