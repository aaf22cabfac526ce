// A spatial hash of the living enemies, and how it keeps bodies out of each other's way.
#pragma once

#include "game/state.h"

// No two bodies are meant to come nearer than this.
enum { SEPARATION = CELL / 2 };

// Whether two bodies with their feet at these heights can meet, or one passes above the other.
static inline bool bodies_are_level(fixed a, fixed b) {
    return a - b < STANDING_HEIGHT && b - a < STANDING_HEIGHT;
}

// Each bucket lists its enemies from the highest index down, and play depends on that order.
void spatial_hash_reset(cub_game *game);
// Moves those that are awake to the buckets where they now stand.
void spatial_hash_update(cub_game *game);
void spatial_hash_remove(cub_game *game, uint32_t index);

// Stores up to `room` of the living enemies in or near a box, and returns how many. Of a dense
// crowd it lists only a few in each cell.
size_t spatial_hash_sample(const cub_game *game, cell_box box, const enemy **found, size_t room);

// Which way, and how hard, the enemies around this one push it: up to CELL for each.
vec2 separation_force(const cub_game *game, const enemy *e);

// Where the player ends up who would move `body` to `to`, if enemies may be in the way.
vec2 slide_past_enemies(const cub_game *game, const collider *body, vec2 to);
