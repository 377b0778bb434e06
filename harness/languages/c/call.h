// What the driver and the generated entry.c share. A solution sees these names, hence the prefix.
#pragma once

enum JudgeScalar { judge_int, judge_long, judge_double, judge_bool, judge_char, judge_string };

struct JudgeType {
    enum JudgeScalar scalar;
    int depth;  ///< The levels of arrays around the scalar: 0, 1 or 2.
};

/// An argument or an answer, with the sizes that LeetCode passes beside an array.
struct JudgeValue {
    union {
        int as_int;
        long long as_long;
        double as_double;
        _Bool as_bool;
        char as_char;
        char* as_string;
        void* as_array;
    };
    int length;
    int* row_lengths;
};

extern const int judge_arity;

/// The type of each parameter, and then that of the answer.
extern const struct JudgeType judge_signature[];

/// Calls the solution. `values` is laid out like the signature.
void judge_call(struct JudgeValue* values);
