// The missiles that enemies throw, and the impacts where missiles and pellets end.
#pragma once

#include "game/state.h"
#include "world/vec3.h"

enum { LONGEST_FLIGHT = 30 * CUB_TICKS_PER_SECOND };

// It aims where it last saw the player. If too many are in the air, it throws nothing.
void missile_launch(cub_game *game, const enemy *shooter);
// `owner` is the weapon or the enemy.
void impact_add(cub_game *game, const tile *owner, vec3 at);
void projectiles_advance(cub_game *game);

// Position 0 is the oldest.
static inline impact *impact_at(const cub_game *game, uint32_t position) {
    const uint32_t length = game->layout.lengths[PART_IMPACTS];
    const uint32_t slot = game->state->first_impact + position;
    return &game->impacts[slot < length ? slot : slot - length];
}

static inline const tile *missile_owner(const cub_game *game, const missile *m) {
    return enemy_tile(game, &game->enemies[m->shooter - 1]);
}
