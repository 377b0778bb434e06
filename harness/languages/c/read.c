// Builds arguments from the words of a request.

#include <stdlib.h>
#include <string.h>

#include "wire.h"

/// Cuts off the next word, and returns it without its tag.
static char* take_word(char** words) { return strsep(words, " \n") + 1; }

static char hex_byte(const char* digits) {
    const char pair[] = {digits[0], digits[1], '\0'};
    return (char)strtol(pair, NULL, 16);
}

static char* hex_string(const char* digits) {
    const size_t length = strlen(digits) / 2;
    char* const text = calloc(length + 1, 1);
    for (size_t i = 0; i < length; ++i) {
        text[i] = hex_byte(digits + 2 * i);
    }
    return text;
}

static struct JudgeValue read_array(char** words, struct JudgeType item_type) {
    struct JudgeValue array = {.length = (int)strtol(take_word(words), NULL, 10)};
    const size_t item_size = judge_size_of(item_type);
    array.as_array = calloc(array.length, item_size);
    array.row_lengths = item_type.depth > 0 ? calloc(array.length, sizeof(int)) : NULL;
    for (int i = 0; i < array.length; ++i) {
        const struct JudgeValue item = judge_read(words, item_type);
        memcpy((char*)array.as_array + i * item_size, &item, item_size);
        if (array.row_lengths != NULL) {
            array.row_lengths[i] = item.length;
        }
    }
    return array;
}

struct JudgeValue judge_read(char** words, struct JudgeType type) {
    if (type.depth > 0) {
        return read_array(words, judge_item_of(type));
    }
    const char* const word = take_word(words);
    switch (type.scalar) {
        case judge_int:
            return (struct JudgeValue){.as_int = (int)strtol(word, NULL, 10)};
        case judge_long:
            return (struct JudgeValue){.as_long = strtoll(word, NULL, 10)};
        case judge_double:
            return (struct JudgeValue){.as_double = strtod(word, NULL)};
        case judge_bool:
            return (struct JudgeValue){.as_bool = *word == '1'};
        case judge_char:
            return (struct JudgeValue){.as_char = hex_byte(word)};
        default:
            return (struct JudgeValue){.as_string = hex_string(word)};
    }
}
