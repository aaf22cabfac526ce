// Whether the program reacts at all. Each call returns as soon as it does, so a generous limit
// costs time only when the answer is no. The answer is also no if the program ends.
#pragma once

#include "tester/trial/trial.h"
#include "tester/vision/thumbnail.h"

// Holds the keys, as `trial_hold` does, until the walls move. Where no walls can be read, a large
// part of the picture must change.
bool trial_responds_to(trial *t, KeySym first, KeySym second, uint32_t limit_ms);

// The same, with keys that every layout has. One that works is enough.
bool trial_responds(trial *t, uint32_t limit_ms);

// Waits until more than this fraction of the picture differs from `before`.
bool trial_changes(trial *t, const thumbnail *before, double fraction, uint32_t limit_ms);

// Whether the keys, and only the keys, change a picture in which no walls can be read. That tells a
// game with faulty textures from an animated menu.
bool trial_plays_unread(trial *t);
