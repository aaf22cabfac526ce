// A key or a mouse button that works a door or a minimap, known by the name that an option takes.
#pragma once

#include "tester/trial/trial.h"

// In place of a door's key: it opens when the player walks up to it.
#define CONTROL_WALK "walk"

// Whether this is a key's name, `click` or `right-click`.
bool control_exists(const char *name);

// Presses or releases it, with no repeats: each would work a switch again.
void control_send(const trial *t, const char *name, bool down);
