// Values to and from the words of the wire. What is no template lives in wire.cpp, which is
// compiled once and not with every solution.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>

namespace judge_driver {

class Reader {
public:
    explicit Reader(const char* words) : next_(words) {}

    template <class T>
    T read() {
        if constexpr (std::is_same_v<T, std::string>) {
            return text();
        } else if constexpr (std::is_same_v<T, char>) {
            return text().front();
        } else if constexpr (std::is_floating_point_v<T>) {
            return real();
        } else if constexpr (std::is_integral_v<T>) {
            return static_cast<T>(integer());
        } else {
            T items(static_cast<std::size_t>(integer()));
            for (auto&& item : items) {
                item = read<typename T::value_type>();
            }
            return items;
        }
    }

private:
    const char* skip_tag();
    long long integer();
    double real();
    std::string text();

    const char* next_;
};

class Writer {
public:
    template <class T>
    void write(const T& value) {
        if constexpr (std::is_same_v<T, std::nullptr_t>) {
            nothing();
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            text('s', value);
        } else if constexpr (std::is_same_v<T, char>) {
            text('s', {&value, 1});
        } else if constexpr (std::is_same_v<T, bool>) {
            integer('b', value);
        } else if constexpr (std::is_floating_point_v<T>) {
            real(value);
        } else if constexpr (std::is_unsigned_v<T>) {
            natural(value);
        } else if constexpr (std::is_integral_v<T>) {
            integer('i', value);
        } else if constexpr (requires { value.begin() + value.size(); }) {
            integer('a', static_cast<long long>(value.size()));
            for (const typename T::value_type& item : value) {
                write(item);
            }
        } else {
            text('o', "a type that LeetCode does not take");
        }
    }

    const std::string& words() const { return words_; }

private:
    void nothing();
    void integer(char tag, long long value);
    void natural(unsigned long long value);
    void real(double value);
    void text(char tag, std::string_view value);

    std::string words_;
};

}  // namespace judge_driver
