#include "wire.h"

struct JudgeType judge_item_of(struct JudgeType array) {
    return (struct JudgeType){array.scalar, array.depth - 1};
}

size_t judge_size_of(struct JudgeType type) {
    static const size_t sizes[] = {
        [judge_int] = sizeof(int),       [judge_long] = sizeof(long long),
        [judge_double] = sizeof(double), [judge_bool] = sizeof(bool),
        [judge_char] = sizeof(char),     [judge_string] = sizeof(char*),
    };
    return type.depth > 0 ? sizeof(void*) : sizes[type.scalar];
}
