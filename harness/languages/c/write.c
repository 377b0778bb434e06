// Turns an answer into words, trusting none of its pointers and sizes.

#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "wire.h"

/// AddressSanitizer's, and null in a build without it.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
__attribute__((weak)) void* __asan_region_is_poisoned(const void* start, size_t size);

/// A part of the answer: answer[indices[0]][indices[1]], as far as `depth` goes.
struct Place {
    int depth;
    int indices[2];
};

__attribute__((noreturn, format(printf, 2, 3))) static void refuse(struct Place place,
                                                                   const char* fault, ...) {
    fputs("The returned value cannot be read: answer", stderr);
    for (int level = 0; level < place.depth; ++level) {
        fprintf(stderr, "[%d]", place.indices[level]);
    }
    va_list details;
    va_start(details, fault);
    vfprintf(stderr, fault, details);
    va_end(details);
    _Exit(1);
}

/// The sanitizer can tell this too, but only by making deep recursion take seconds.
static bool is_on_stack(const void* address) {
    const intptr_t reach = 64 << 20;
    return llabs((intptr_t)address - (intptr_t)__builtin_frame_address(0)) < reach;
}

static bool is_readable(const void* start, size_t size) {
    if (start == NULL || is_on_stack(start)) {
        return false;
    }
    const void* poisoned =
        __asan_region_is_poisoned != NULL ? __asan_region_is_poisoned(start, size) : NULL;
    return poisoned == NULL;
}

static const char* describe_pointer(const void* unreadable) {
    if (is_on_stack(unreadable)) {
        return "the address of a local variable";
    }
    return unreadable == NULL ? "NULL" : "unset or freed";
}

static void check_array(struct JudgeValue array, struct JudgeType item_type, struct Place place) {
    char source[40] = "*returnSize";
    if (place.depth > 0) {
        snprintf(source, sizeof source, "(*returnColumnSizes)[%d]", place.indices[0]);
    }
    if (array.length < 0) {
        refuse(place, " has no length, because %s is unset or negative.", source);
    }
    if (array.length == 0) {
        return;
    }
    if (!is_readable(array.as_array, 1)) {
        refuse(place, " is %s, but %s is %d.", describe_pointer(array.as_array), source,
               array.length);
    }
    if (!is_readable(array.as_array, array.length * judge_size_of(item_type))) {
        refuse(place, " is shorter than %s, which is %d.", source, array.length);
    }
}

static void check_row_lengths(struct JudgeValue array, struct Place place) {
    if (!is_readable(array.row_lengths, 1)) {
        refuse(place, " has rows, but *returnColumnSizes is %s. Point it to an int for each row.",
               describe_pointer(array.row_lengths));
    }
    if (!is_readable(array.row_lengths, array.length * sizeof(int))) {
        refuse(place, " has %d rows, but *returnColumnSizes is shorter.", array.length);
    }
}

static size_t checked_length(const char* text, struct Place place) {
    if (!is_readable(text, 1)) {
        refuse(place, " is %s, where a string is due.", describe_pointer(text));
    }
    size_t length = 0;
    while (text[length] != '\0') {
        if (!is_readable(text + ++length, 1)) {
            refuse(place, " does not end with '\\0'. A string of n characters needs n + 1 bytes.");
        }
    }
    return length;
}

static void write_text(FILE* words, const char* text, size_t length) {
    static const char hex_digits[] = "0123456789abcdef";
    fputs(" s", words);
    for (size_t i = 0; i < length; ++i) {
        putc_unlocked(hex_digits[(unsigned char)text[i] / 16], words);
        putc_unlocked(hex_digits[(unsigned char)text[i] % 16], words);
    }
}

static void write_scalar(FILE* words, struct JudgeValue value, enum JudgeScalar scalar,
                         struct Place place) {
    switch (scalar) {
        case judge_int:
            fprintf(words, " i%d", value.as_int);
            break;
        case judge_long:
            fprintf(words, " i%lld", value.as_long);
            break;
        case judge_double:
            fprintf(words, " d%.17g", value.as_double);
            break;
        case judge_bool:
            fputs(value.as_char != 0 ? " b1" : " b0", words);  // An unset bool may hold any byte.
            break;
        case judge_char:
            write_text(words, &value.as_char, 1);
            break;
        case judge_string:
            write_text(words, value.as_string, checked_length(value.as_string, place));
            break;
    }
}

static void write_value(FILE* words, struct JudgeValue value, struct JudgeType type,
                        struct Place place) {
    if (type.depth == 0) {
        write_scalar(words, value, type.scalar, place);
        return;
    }
    const struct JudgeType item_type = judge_item_of(type);
    const size_t item_size = judge_size_of(item_type);
    check_array(value, item_type, place);
    if (item_type.depth > 0 && value.length > 0) {
        check_row_lengths(value, place);
    }
    fprintf(words, " a%d", value.length);
    const int level = place.depth++;
    for (int i = 0; i < value.length; ++i) {
        struct JudgeValue item = {.length = item_type.depth > 0 ? value.row_lengths[i] : 0};
        memcpy(&item, (char*)value.as_array + i * item_size, item_size);
        place.indices[level] = i;
        write_value(words, item, item_type, place);
    }
}

void judge_write(FILE* words, struct JudgeValue answer, struct JudgeType type) {
    write_value(words, answer, type, (struct Place){0});
}
