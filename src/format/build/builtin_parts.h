// Shaded figures made of a few round and flat parts, for the built-in sprites.
#pragma once

#include "image/image.h"

typedef enum material { STEEL, IRON, BRASS, WOOD, SKIN, GLOVE, CLOTH, SCARF, BEAD } material;

typedef enum form {
    LIMB,   // round, with round ends
    BARREL, // round, and cut off level at its ends
    BLOCK,  // flat, with bevelled edges
} form;

// A shape that runs from one circle down to another. x counts from the middle of the frame.
typedef struct part {
    form form;
    material material;
    int x, y, radius, to_x, to_y, to_radius;
    int group; // the parts of a group move together
} part;

enum { PART_GROUPS = 4 };

typedef struct posed_parts {
    const part *parts; // the nearest comes first
    size_t count;
    int drop[PART_GROUPS]; // how far down each group is moved
    int extra_light;       // in shades
} posed_parts;

// TEXEL_TRANSPARENT where there is no part.
texel parts_at(const posed_parts *posed, int x, int y);
