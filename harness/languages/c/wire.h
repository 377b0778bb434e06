// Values to and from the words of the wire.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "call.h"

static const char hex_digits[] = "0123456789abcdef";

static inline struct JudgeType item_of(struct JudgeType array) {
    return (struct JudgeType){array.scalar, array.depth - 1};
}

static inline size_t size_of(struct JudgeType type) {
    static const size_t sizes[] = {
        [judge_int] = sizeof(int),       [judge_long] = sizeof(long long),
        [judge_double] = sizeof(double), [judge_bool] = sizeof(bool),
        [judge_char] = sizeof(char),     [judge_string] = sizeof(char*),
    };
    return type.depth > 0 ? sizeof(void*) : sizes[type.scalar];
}

/// Reads a value, and moves `words` past it. The solution owns its memory.
struct JudgeValue judge_read(char** words, struct JudgeType type);

/// Writes an answer. If its pointers and sizes disagree, says how and ends the program.
void judge_write(FILE* words, struct JudgeValue answer, struct JudgeType type);
