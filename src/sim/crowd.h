// How bodies keep out of each other's way.
#pragma once

#include "sim/state.h"

// No two bodies are meant to come nearer than this.
enum { ELBOW_ROOM = CELL / 2 };

// The living enemies are kept in a spatial hash. Each bucket lists its own from the highest index
// down, and play depends on that order.
void crowd_reset(horde *h);
// Moves those that are awake to the buckets where they now stand.
void crowd_gather(horde *h);
void crowd_remove(horde *h, uint32_t index);

// Which way, and how hard, the enemies around this one push it: up to CELL for each.
spot crowd_pressure(const horde *h, const enemy *e);

// Where the player ends up who would move from `from` to `to`, if enemies may be in the way.
spot crowd_admit(const horde *h, const doors *world, spot from, spot to);
