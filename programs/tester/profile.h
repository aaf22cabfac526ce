// What has been learnt of the program from the plainest scene. Every other is judged by that.
#pragma once

#include "tester/fixtures/form.h"
#include "tester/results.h"
#include "tester/trial/controls.h"

typedef enum outcome {
    OUTCOME_PLAYED,
    OUTCOME_REJECTED, // with `Error` and a newline
    OUTCOME_SILENT,   // without
    OUTCOME_CRASHED,
    OUTCOME_HUNG,
} outcome;

typedef struct profile {
    bool known;
    scene_form form;
    outcome outcome;
    sentence description; // of that outcome, with the reason for a refusal
    sentence words;       // what it printed
    bool draws;           // something
    bool uses_opengl;
    bool shows_walls; // that we can read
    controls controls;
    uint32_t start_ms; // from its start to its walls
    uint32_t title_ms; // from its window to its walls
    // Later checks infer these, so that our frames can look like its own.
    double fov;
    cub_faces faces;
} profile;
