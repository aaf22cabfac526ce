// A Voronoi diagram that tiles both ways: each texel belongs to the nearest of some random points.
// It serves for cobbles, rock, the crust on lava and the caustics on water.
#ifndef ART_CITADEL_VORONOI_H
#define ART_CITADEL_VORONOI_H

#include "canvas.h"

#include <stdint.h>

typedef struct {
    uint32_t seed; ///< The cell's own.
    point offset;  ///< From its point, in texels.
    float inset;   ///< From the nearest neighbour's border, roughly.
} voronoi_cell;

/// There are `count` cells along a side of the canvas. Their points circle once as `phase` goes
/// from 0 to 1.
voronoi_cell voronoi_at(uint32_t seed, int count, point at, float phase);

#endif
