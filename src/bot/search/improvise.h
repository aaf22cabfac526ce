// Random tries at a move that the navigation graph holds to be impossible: a curved jump, one from
// a moving lift, or a dash through a closing gate. Each is played in the real game.
#pragma once

#include "bot/search/sandbox.h"

// Plays on from where the player stands, until they stand somewhere that was out of reach, such as
// `target`. If no try does it, the game is left as it was.
bool improvise(sandbox *w, cell target, uint32_t seed);
