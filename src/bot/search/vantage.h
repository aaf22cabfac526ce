// Where the player must stand to shoot an enemy or to use a switch. The game's own rules are asked,
// with the player put in each place on a copy.
#pragma once

#include "bot/search/sandbox.h"

// Makes each good place to attack from a source of `field`. If there is none, it gives places to
// wait in for an enemy that can walk. `w->from_player` must be a whole outward search.
void vantage_add_firing_places(sandbox *w, uint32_t quarry, bool closes_in, cost_field *field);

// Whether there is any place to attack from. It needs the same, and overwrites `w->to_supply`.
bool vantage_can_attack(sandbox *w, uint32_t quarry);

// Whether the switch can be used from this point, which is in the node's cell. `w->scratch` must be
// a copy of the game.
bool vantage_reaches_switch(sandbox *w, cell target, uint32_t node, vec2 point);
