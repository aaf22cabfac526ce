// What the checks found, in the order they ran, with the evidence for whatever did not pass.
#pragma once

#include "common/frames/framebuffer.h"
#include "cub3d_internal.h"

typedef enum verdict { PASS, FAIL, NOTE, SKIP, VERDICTS } verdict;

extern const char *const verdict_names[VERDICTS];

// The gravest comes last.
typedef enum gravity {
    GRAVITY_WORDING = -1, // the right answer in the wrong words
    GRAVITY_WRONG,        // a wrong answer, picture or movement
    GRAVITY_LEAK,
    GRAVITY_INVALID_ACCESS,
    GRAVITY_HANG,
    GRAVITY_CRASH,
    GRAVITY_BLOCKING, // it does not build, or does not play an ordinary scene
} gravity;

enum { LONGEST_NAME = 80, LONGEST_CAUSE = 200, LONGEST_DETAIL = 600, MAX_RESULTS = 600 };

// Its pointers are owned, and any may be NULL.
typedef struct result {
    char name[LONGEST_NAME];
    verdict verdict;
    char detail[LONGEST_DETAIL]; // printable UTF-8, on one line
    gravity gravity;             // of a failure
    char cause[LONGEST_CAUSE];   // failures that share it are reported together; may be empty
    bool out_of_time;            // skipped because the run had taken too long
    char *backtrace;             // the student's own frames, innermost first, one to a line
    uint32_t scene_line;         // the faulty one, from 1; or 0
    char *scene;                 // the start of its file
    char *output;                // the start of what the program, or valgrind, printed
    framebuffer theirs, ours;
} result;

typedef struct results {
    const char *program;
    char *command; // reruns a check when its name is added; quoted for a shell
    result all[MAX_RESULTS];
    size_t count, totals[VERDICTS];
    // Of the scenes that the program plainly played or rejected, and on which the rule sets differ,
    // how many each set treats the same way.
    size_t compared, agreed[CUB_RULE_SET_COUNT];
} results;

result *results_add(results *r, const char *name, verdict v, const char *detail);
// Says why a check failed, in a few words that all checks with that cause share. `r` may be NULL.
void result_blame(result *r, gravity g, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

void results_release(results *r);

// A check's group is the start of its name, up to the first slash.
int result_group_length(const result *r);

// Goes through the groups in which every check was skipped, or for which the time ran out. For each
// it gives a skipped check, which says why. Start with NULL.
const result *results_next_unjudged(const results *r, const result *previous);

// Meaningless if nothing was compared.
cub_rules results_nearest(const results *r);

// A sentence about that, for the end of a report.
typedef struct sentence {
    char text[LONGEST_DETAIL];
} sentence;

sentence results_describe_nearest(const results *r);

sentence sentence_of(const char *format, ...) __attribute__((format(printf, 1, 2)));
