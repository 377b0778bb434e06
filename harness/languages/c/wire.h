// Values to and from the words of the wire.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "call.h"

struct JudgeType judge_item_of(struct JudgeType array);

/// The bytes that a value takes as an item of an array.
size_t judge_size_of(struct JudgeType type);

/// Reads a value, and moves `words` past it. The solution owns its memory.
struct JudgeValue judge_read(char** words, struct JudgeType type);

/// Writes an answer. If its pointers and sizes disagree, says how and ends the program.
void judge_write(FILE* words, struct JudgeValue answer, struct JudgeType type);
