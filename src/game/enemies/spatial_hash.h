// How bodies keep out of each other's way.
#pragma once

#include "game/state.h"

// No two bodies are meant to come nearer than this.
enum { ELBOW_ROOM = CELL / 2 };

// The living enemies are kept in a spatial hash. Each bucket lists its own from the highest index
// down, and play depends on that order.
void crowd_reset(enemy_pool *h);
// Moves those that are awake to the buckets where they now stand.
void crowd_gather(enemy_pool *h);
void crowd_remove(enemy_pool *h, uint32_t index);

// Which way, and how hard, the enemies around this one push it: up to CELL for each.
vec2 crowd_pressure(const enemy_pool *h, const enemy *e);

// Where the player ends up who would move from `from` to `to`, if enemies may be in the way.
vec2 crowd_admit(const enemy_pool *h, const doors *all_doors, vec2 from, vec2 to);
