// No part of the judge's own build: this text goes in front of a solution that is being traced.
// Each probe writes a line of its number, the depth of the call, and its values as a JSON array.

#include <cstdio>
#include <cstdlib>
#include <type_traits>

namespace judge_trace {

inline long setting(const char* variable) {
    return std::strtol(std::getenv(variable), nullptr, 10);
}

inline std::FILE* const file = std::fopen(std::getenv("JUDGE_TRACE_FILE"), "w");
inline const long records_with_values = setting("JUDGE_TRACE_VALUES");
inline const long max_records = setting("JUDGE_TRACE_RECORDS");
inline long records = 0;
inline int open_calls = 0;

/// Lives as long as a call of the traced function, so a record's depth is measured, not deduced.
struct Call {
    Call() { ++open_calls; }
    ~Call() {
        if (--open_calls == 0) {
            std::fflush(file);  // The judge reads the file while the driver is still running.
        }
    }
};

template <class Value>
void write(const char* separator, const Value& value) {
    if constexpr (std::is_integral_v<Value>) {
        std::fprintf(file, "%s%lld", separator, static_cast<long long>(value));
    } else {
        std::fprintf(file, "%s[", separator);
        separator = "";
        for (const auto& item : value) {
            write(separator, item);
            separator = ",";
        }
        std::fputc(']', file);
    }
}

template <class... Values>
void record(int probe, const Values&... values) {
    if (++records > max_records) {
        return;
    }
    std::fprintf(file, "%d %d", probe, open_calls);
    if (records <= records_with_values) {
        std::fputs(" [", file);
        [[maybe_unused]] const char* separator = "";
        ((write(separator, values), separator = ","), ...);
        std::fputc(']', file);
    }
    std::fputc('\n', file);
}

}  // namespace judge_trace
