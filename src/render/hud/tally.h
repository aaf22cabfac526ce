// How a level went: its enemies, items, secrets and time.
#pragma once

#include "render/hud/visor.h"

// A small card about the level before, at the left and no higher than `top`, while a level opens.
void tally_draw_card(const visor *s, int32_t top);

// The end of the game, in the middle of the frame, with the score.
void tally_draw_final(const visor *s);
