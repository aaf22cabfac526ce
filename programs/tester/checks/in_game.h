// For the checks that mean nothing while the program is still in its menu.
#pragma once

#include "tester/checks/baseline.h"
#include "tester/trial/trial.h"

#define STUCK_IN_MENU                                                                              \
    "no key moves the player: if the window shows a menu, name the key or the click that starts "  \
    "the game with --start"

// As `check_begins`, but it also skips the check if the tester could not get past a menu.
bool check_begins_in_game(suite *s, const char *name, requirement n);

// If the program has ended during play, records that it did so `when`, and returns true. A crash
// fails, and a clean exit gets the verdict `quiet`.
bool record_end_of_play(const trial *t, const char *name, const char *when, verdict quiet);
