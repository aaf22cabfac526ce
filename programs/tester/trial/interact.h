// What a player does to a program that is running. The first three calls return false, and change
// the trial's outcome, if the program ends meanwhile.
#pragma once

#include "tester/trial/trial.h"

// Holds a key, or two, with the repeats that a keyboard makes. `second` may be NoSymbol.
bool trial_hold(trial *t, KeySym first, KeySym second, uint32_t milliseconds);

// Gives the program time to draw a frame, and captures it.
bool trial_next_frame(trial *t);

// Waits until two captures in a row show the same walls, or until a time limit.
bool trial_settle(trial *t);

typedef enum quit_method { QUIT_ESCAPE, QUIT_CLOSE } quit_method;

// Asks the program to quit, as a player would. False if it does not.
bool trial_quit(trial *t, quit_method how);
