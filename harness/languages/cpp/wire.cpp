#include "wire.h"

#include <cstdio>
#include <cstdlib>

namespace judge_driver {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

}  // namespace

/// Moves past the next word, and returns where it continues after its tag.
const char* Reader::skip_tag() {
    const char* const body = next_ + (*next_ == ' ' ? 2 : 1);
    for (next_ = body; *next_ > ' ';) {
        ++next_;
    }
    return body;
}

long long Reader::integer() {
    // Not strtoll: under a sanitizer it may measure the whole rest of the line for each number.
    const char* digit = skip_tag();
    const int sign = *digit == '-' ? -1 : 1;
    long long value = 0;
    for (digit += sign < 0 ? 1 : 0; digit != next_; ++digit) {
        value = value * 10 + static_cast<long long>(sign) * (*digit - '0');
    }
    return value;
}

double Reader::real() {
    return std::strtod(skip_tag(), nullptr);
}

std::string Reader::text() {
    std::string bytes;
    for (const char* digit = skip_tag(); digit != next_; digit += 2) {
        bytes += static_cast<char>(hex_digits.find(digit[0]) * 16 + hex_digits.find(digit[1]));
    }
    return bytes;
}

void Writer::nothing() {
    words_ += " n";
}

void Writer::integer(char tag, long long value) {
    words_ += {' ', tag};
    words_ += std::to_string(value);
}

void Writer::natural(unsigned long long value) {
    words_ += " i" + std::to_string(value);
}

void Writer::real(double value) {
    char word[32];
    std::snprintf(word, sizeof word, " d%.17g", value);
    words_ += word;
}

void Writer::text(char tag, std::string_view value) {
    words_ += {' ', tag};
    std::size_t next = words_.size();
    words_.resize(next + 2 * value.size());
    for (const unsigned char byte : value) {
        words_[next++] = hex_digits[byte / 16];
        words_[next++] = hex_digits[byte % 16];
    }
}

}  // namespace judge_driver
