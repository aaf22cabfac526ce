// How a parser reports findings. It calls `diagnose` with the fault and `advise` with the
// remedy, and then goes on reading.
#pragma once

#include "base/lines.h"
#include "diag/levels.h"
#include "diag/report.h"

typedef struct source {
    const char *path;
    span text;
    bool is_legend;
    uint32_t used_at;       // for a legend, the scene's line that led to it
    uint32_t legend_number; // from 1, in the order in which legends are named
    uint32_t later_level;   // its number among those that the scene leads to, from 1; or 0
} source;

typedef struct place {
    const source *source;
    line line; // number 0 for the file as a whole
    span at;   // within the line; if empty, the caret goes just after what precedes it
} place;

typedef struct diag {
    levels levels;
    cub_report *report; // may be NULL
    entry *latest;      // NULL if the latest finding was allowed, or not kept
    size_t errors;
    // While this is set, errors become warnings, and it says what is guessed unless `guessed` does.
    const char *guess;
    size_t guesses;     // the errors that became warnings
    cub_report *absent; // if it is set, it takes the findings about absent files from `report`
} diag;

static inline place place_whole(const source *s) {
    return (place){s, {{"", 0}, 0}, {"", 0}};
}

static inline place place_at(place in_line, span at) {
    return (place){in_line.source, in_line.line, at};
}

// The line of the scene on which a place is, or which leads to its legend.
static inline uint32_t place_scene_line(place where) {
    return where.source->is_legend ? where.source->used_at : where.line.number;
}

// A finding about a whole line points at its first column, whether or not it is indented.
static inline place place_from_start(place up_to) {
    return place_at(up_to, span_between(up_to.line.text.start, span_end(up_to.at)));
}

static inline bool diag_allows(const diag *d, rule r) {
    return d->levels.of[r] == CUB_ALLOW;
}

// Whether a finding would be seen, and so whether a slow check is worth making.
static inline bool diag_wants(const diag *d, rule r) {
    return d->levels.of[r] == CUB_ERROR || (d->levels.of[r] == CUB_WARNING && d->report);
}

// Returns true if the rule is an error in this run, even one that guessing makes a warning.
// Arguments may hold any of a user's bytes.
PRINTF_LIKE(4) bool diagnose(diag *d, rule r, place where, const char *format, ...);

// Like `diagnose`, for a file that is not there. `path` is where it was looked for, or NULL if
// putting a file there would not mend the fault.
PRINTF_LIKE(5)
void diagnose_absent(diag *d, rule r, place where, const char *path, const char *format, ...);

// Adds " on line 3" to the message of the latest finding, and the file if it is not that of `from`.
void cite(diag *d, place other, place from);

// Says what is guessed for the latest finding, if it was an error.
PRINTF_LIKE(2) void guessed(diag *d, const char *format, ...);

// Notes that the errors so far leave nothing to guess from.
void diag_rule_out_guessing(diag *d);

// Adds to the help of the latest finding.
PRINTF_LIKE(2) void advise(diag *d, const char *format, ...);
