// Runs the program on the plain scene in one form, and learns what it can from that.
#pragma once

#include "tester/suite.h"

#define PLAIN_CHECK "parse/valid/plain"

// From the worst to the best.
typedef enum play_quality {
    PLAY_NONE,
    PLAY_NO_WALLS,
    PLAY_PARTIAL_WALLS, // the marks are there, but do not reach from the ceiling to the floor
    PLAY_WHOLE_WALLS,
} play_quality;

typedef struct attempt {
    profile profile;
    play_quality quality;
    bool opened_window;
} attempt;

// From now on scenes are written in this form. This writes the four usual textures, and changes the
// working directory if the form needs the mirror.
void form_use(suite *s, scene_form form);

// Assumes nothing of the program, and so waits long and tries to get past a title screen.
attempt attempt_patiently(suite *s, scene_form form);

// Expects the program to behave as it did in `like`, and soon takes it to have hung.
attempt attempt_quickly(suite *s, scene_form form, const profile *like);
