// The words for what has just happened to the player.
#pragma once

#include "ui/hud/phrase.h"
#include "world/hud_state.h"

// Returns the colour to say it in.
uint32_t message_describe(phrase *p, const hud *h);
