// Stones and bricks. Each one takes its colour, its grain and its chips from a seed of its own, and
// is laid over a bed of mortar that shows wherever it leaves a gap.
#ifndef ART_MASONRY_H
#define ART_MASONRY_H

#include "canvas.h"

#include <stdint.h>

typedef struct {
    ramp material;
    ramp odd_material; ///< About one stone in four has this material instead.
    float tone;
    float variety; ///< How many steps a stone may differ from `tone`.
    float height;  ///< Of the face.
    float bevel;   ///< Width of the sloping edge, in texels.
    float wear;    ///< Depth of the worst chips, in texels.
    float grain;   ///< Strength of the marks on the face, from 0 to about 1.
} stone_style;

/// Paints one texel of a stone of any outline, given its inset (see distance_functions.h).
void masonry_texel(canvas *c, const stone_style *style, uint32_t seed, int x, int y, float inset);

/// Lays one block. The last row and column of `area` are left for the joint.
void masonry_block(canvas *c, const stone_style *style, uint32_t seed, rect area);

/// Lays a row of blocks like `first`, whose width divides CANVAS_SIZE, right round the canvas.
/// Each vertical joint is moved by up to `jitter` texels.
void masonry_course(canvas *c, const stone_style *style, uint32_t seed, rect first, float jitter);

/// Fills `rows` rows, from `top` down, with uncut stones.
void masonry_rubble(canvas *c, const stone_style *style, uint32_t seed, int top, int rows);

#endif
