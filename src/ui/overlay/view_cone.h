// The minimap's view cone: a fan of rays from the player, which whatever is at the height of the
// eye cuts short, except for windows and bars.
// Positions are in cells from the player, with x to the east and y to the south.
#pragma once

#include "world/view.h"

enum { VIEW_CONE_RAYS = 512 };

typedef struct view_cone {
    float forward_x, forward_y;
    float edge_sin, edge_cos; // of half the field of view
    float range;
    // The rays are evenly spaced in side / (|side| + ahead). That needs no arctangent, and unlike
    // side / ahead it stays even enough in the widest view.
    float widest;
    float depths[VIEW_CONE_RAYS];   // along the view axis
    float west, east, north, south; // the box round all that is seen
} view_cone;

void view_cone_cast(view_cone *cone, const view *v, float tan_half_fov, float range);

// From 0, unseen, to 1 at the player's feet. The sides of the fan fade over the width `blur`.
float view_cone_brightness(const view_cone *cone, float x, float y, float blur);
