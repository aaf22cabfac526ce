// The keys and clicks that may start a game.
#pragma once

#include "tester/trial/trial.h"

// Reads the value of --start: a key's name, or X,Y. False if it is neither. No display is needed.
bool wake_event_parse(const char *text, wake_event *event);

// The guesses in order, from 0, for the window that the trial shows. WAKE_NONE after the last.
wake_event wake_event_guess(const trial *t, int index);

// A program that looks at the keys and buttons once a frame may miss a tap, so each try, counted
// from 0, holds for longer than the one before. False if the program ends meanwhile.
bool wake_event_send(trial *t, wake_event event, int tries);
