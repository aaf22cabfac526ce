// Records a verdict on a trial. A failure or a note keeps the scene and what the program printed,
// and for the HTML report its frame and ours of the same scene. A failure that is a crash or a hang
// is blamed on its place in the student's code, and gets a backtrace.
#pragma once

#include "tester/trial/trial.h"

// Returns the result, or NULL as `suite_record` does.
result *record_verdict(const trial *t, const char *name, verdict v, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

// For a valid scene whose walls could not be measured: a failure if it did not play, or crashed,
// and otherwise a skip.
void record_unmeasured(const trial *t, const char *name);

// Draws our frame again, after these buttons have been held for a moment. `r` may be NULL.
void evidence_replay(result *r, const trial *t, uint32_t buttons);
