// What a player does to a program that is running. All but `trial_quit` return false, and change
// the trial's outcome, if the program ends meanwhile.
#pragma once

#include "tester/system/x11_pointer.h"
#include "tester/trial/trial.h"

// Holds a key, or two, with the repeats that a keyboard makes. `second` may be NoSymbol.
// W and A stand for the keys in those places: a program that uses ZQSD gets Z and Q.
bool trial_hold(trial *t, KeySym first, KeySym second, uint32_t milliseconds);

// Holds this very key, whatever the layout. It is for a key that the user has named.
bool trial_hold_exactly(trial *t, KeySym key, uint32_t milliseconds);

typedef enum movement {
    MOVE_FORWARD,
    MOVE_BACK,
    MOVE_LEFT,
    MOVE_RIGHT,
    MOVE_TURN_LEFT,
    MOVE_TURN_RIGHT,
    MOVEMENTS,
} movement;

// The key for this movement, in the program's own layout.
KeySym trial_key_for(const trial *t, movement m);
bool trial_move(trial *t, movement m, uint32_t milliseconds);

// Moves the mouse by so many pixels, a little for each frame, as a hand would. On a borrowed
// display it does nothing and returns false, with the outcome unchanged.
bool trial_move_pointer(trial *t, int right, int down);

// Points at this pixel of the window, and holds the button for a frame or two, or for so long.
bool trial_click(trial *t, point at, unsigned button);
bool trial_click_for(trial *t, point at, unsigned button, uint32_t milliseconds);

// Gives the program time to draw a frame, and captures it.
bool trial_next_frame(trial *t);

// Waits until two captures in a row show the same walls, or until a time limit.
bool trial_settle(trial *t);

typedef enum quit_method { QUIT_ESCAPE, QUIT_CLOSE } quit_method;

// Asks the program to quit, as a player would. False if it does not.
bool trial_quit(trial *t, quit_method how);
