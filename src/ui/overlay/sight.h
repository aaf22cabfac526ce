// What the player can see, from above: a fan of rays that walls and doors cut short.
// Places are in cells from the player, with x to the east and y to the south.
#pragma once

#include "world/view.h"

enum { SIGHT_RAYS = 512 };

typedef struct sight {
    float forward_x, forward_y;
    float edge_sin, edge_cos; // of half the field of view
    float reach;
    // The rays are evenly spaced in side / (|side| + ahead). That needs no arctangent, and unlike
    // side / ahead it stays even enough in the widest view.
    float widest;
    float depths[SIGHT_RAYS];       // along the view axis
    float west, east, north, south; // the box round all that is seen
} sight;

// `spread` is the tangent of half the field of view.
void sight_cast(sight *s, const view *v, float spread, float reach);

// From 0, unseen, to 1 at the player's feet. The sides of the fan fade over the width `blur`.
float sight_at(const sight *s, float x, float y, float blur);
