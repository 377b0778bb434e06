#include "process/screen.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <map>
#include <string_view>

#include "model/error.h"

namespace judge {
namespace {

// The alternate screen, no cursor, and no wrapping of long lines; and the way back.
constexpr std::string_view enter_screen = "\x1b[?1049h\x1b[?25l\x1b[?7l";
constexpr std::string_view leave_screen = "\x1b[?7h\x1b[?25h\x1b[?1049l";

constexpr char escape_byte = '\x1b';

/// The bytes of one key come closer together than this.
constexpr std::chrono::milliseconds sequence_gap{50};

void send_to_screen(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
}

std::optional<char> next_byte(std::chrono::milliseconds timeout) {
    pollfd input = {STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, static_cast<int>(timeout.count())) <= 0) {
        return std::nullopt;
    }
    char byte = 0;
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : escape_byte;
}

/// The key whose escape byte has just been read.
std::optional<std::string> escaped_key() {
    static const std::map<std::string, std::string> names = {
        {"A", "up"},    {"B", "down"},  {"C", "right"}, {"D", "left"}, {"H", "home"},
        {"1~", "home"}, {"7~", "home"}, {"F", "end"},   {"4~", "end"}, {"8~", "end"}};
    const char opener = next_byte(sequence_gap).value_or(escape_byte);
    if (opener != '[' && opener != 'O') {
        return opener == escape_byte ? std::optional("escape") : std::nullopt;
    }
    std::string sequence;
    do {
        sequence += next_byte(sequence_gap).value_or('~');
    } while (sequence.back() >= '0' && sequence.back() <= ';');
    const auto known = names.find(sequence);
    return known == names.end() ? std::nullopt : std::optional(known->second);
}

}  // namespace

bool Screen::is_available() {
    return tcgetpgrp(STDIN_FILENO) == getpgrp() && tcgetpgrp(STDOUT_FILENO) == getpgrp();
}

Screen::Screen() {
    if (tcgetattr(STDIN_FILENO, &original_) != 0) {
        throw Error("Cannot read keys from the terminal: {}.", std::strerror(errno));
    }
    take_over();
}

Screen::~Screen() {
    hand_back();
}

ScreenSize Screen::size() {
    winsize size = {};
    const bool is_known =
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0;
    return is_known ? ScreenSize{size.ws_col, size.ws_row} : ScreenSize{};
}

void Screen::show(const std::vector<std::string>& lines) {
    const auto rows = size().rows;
    std::string text;
    for (std::size_t row = 0; row < rows; ++row) {
        text += fmt::format("\x1b[{}H\x1b[K{}", row + 1, row < lines.size() ? lines[row] : "");
    }
    if (text != shown_) {
        send_to_screen(text);
        shown_ = std::move(text);
    }
}

std::optional<std::string> Screen::next_key(std::chrono::milliseconds timeout) {
    const auto byte = next_byte(timeout);
    if (!byte) {
        return std::nullopt;
    }
    const auto is_control = [&](int index) {
        return static_cast<cc_t>(*byte) == original_.c_cc[index];
    };
    if (is_control(VINTR) || is_control(VQUIT)) {
        std::raise(SIGINT);
        return std::nullopt;
    }
    if (is_control(VSUSP)) {
        hand_back();
        kill(0, SIGTSTP);  // The whole job, as the terminal itself would.
        take_over();
        return std::nullopt;
    }
    return *byte == escape_byte ? escaped_key() : std::string(1, *byte);
}

void Screen::take_over() {
    termios raw = original_;
    // Without ISIG no key can stop or kill the judge before it has restored the terminal.
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    send_to_screen(enter_screen);
    shown_.clear();
}

void Screen::hand_back() const {
    send_to_screen(leave_screen);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &original_);
}

}  // namespace judge
