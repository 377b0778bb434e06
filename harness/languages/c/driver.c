// Serves the judge's requests. See docs/adding-a-language.md for the protocol.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "wire.h"

static long long nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static void end_reply(FILE* replies) {
    fflush(stdout);
    if (fputc('\n', replies) == EOF || fflush(replies) != 0) {
        fputs("The solution closed the judge's reply pipe, file descriptor 4.\n", stderr);
        _Exit(1);
    }
}

// No answer is freed: it may be static, or share its rows, and the judge does not mind.
static void answer(char* request, FILE* replies) {
    const size_t calls = judge_read(&request, (struct JudgeType){judge_int, 0}).as_int;
    struct JudgeValue(*values)[judge_arity + 1] = calloc(calls, sizeof *values);
    for (size_t call = 0; call < calls; ++call) {
        for (int i = 0; i < judge_arity; ++i) {
            values[call][i] = judge_read(&request, judge_signature[i]);
        }
    }
    const long long start = nanoseconds();
    for (size_t call = 0; call < calls; ++call) {
        judge_call(values[call]);
    }
    fprintf(replies, "answer %lld", nanoseconds() - start);
    judge_write(replies, values[calls - 1][judge_arity], judge_signature[judge_arity]);
    end_reply(replies);
    free(values);
}

int main(void) {
    setvbuf(stdout, NULL, _IONBF, 0);  // Prints must survive a crash.
    FILE* const requests = fdopen(3, "r");
    FILE* const replies = fdopen(4, "w");
    if (requests == NULL || replies == NULL) {
        perror("The judge's pipes, file descriptors 3 and 4");
        return 1;
    }
    fputs("ready", replies);
    end_reply(replies);
    char* request = NULL;
    for (size_t capacity = 0; getline(&request, &capacity, requests) > 0;) {
        answer(request, replies);
    }
    free(request);
}
