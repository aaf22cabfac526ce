// Finds what gets a program past its menu or its title screen.
#pragma once

#include "tester/trial/trial.h"

// Both take a trial that has just started, and put what they find in its controls. They may restart
// it, and they leave it in any state.

// Tries keys, and then clicks. Returns whether one of them led to a game that shows walls.
// An empty window gets only the keys, and only until it shows something.
bool menu_search(trial *t);

// Takes this event on trust, and only measures what it does to the picture.
void menu_adopt(trial *t, wake_event event);
