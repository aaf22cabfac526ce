// One run of the tester: what was asked for, what has been learnt of the program, and the results.
#pragma once

#include "tester/fixtures/textures.h"
#include "tester/results.h"
#include "tester/system/workspace.h"
#include "tester/system/x11_display.h"

typedef struct settings {
    size_t format;
    const char *report, *keep, *display, *only;
    uint32_t timeout; // in seconds
    bool bonus, valgrind, list;
} settings;

typedef enum outcome {
    OUTCOME_PLAYED,
    OUTCOME_REJECTED, // with `Error` and a newline
    OUTCOME_SILENT,   // without
    OUTCOME_CRASHED,
    OUTCOME_HUNG,
} outcome;

// How the program treats the plainest scene. Every other is judged by that.
typedef struct profile {
    bool known;
    texture_format format;
    outcome outcome;
    sentence description; // of that outcome
    sentence words;       // what it printed
    bool draws;           // something
    bool shows_walls;     // that we can read
    int wake_event;       // what it took to get past a title screen, or 0
    uint32_t start_ms;    // from its start to its walls
    uint32_t title_ms;    // from its window to its walls
    // Later checks infer these, so that our frames can look like its own.
    double fov;
    cub_faces faces;
} profile;

typedef struct suite {
    const settings *options;
    const cub_scene_options *rules;
    path program;
    workspace workspace;
    x11_display x11;
    sentence no_display; // why there is none
    profile profile;
    cub_checker *checker;
    cub_report *findings;
    size_t expected;                        // how many checks will run
    void (*announce)(const result *latest); // or NULL
    results results;
} suite;

// Whether to run the check of this name. Ask once for each.
bool suite_wants(suite *s, const char *name);

// NULL once we are interrupted, since what was cut short proves nothing.
result *suite_record(suite *s, const char *name, verdict v, const char *detail);
