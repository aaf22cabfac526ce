// Where a door is inside its cell, seen from above. An ordinary door is a panel with no thickness,
// across the middle of the cell. A secret door fills the cell, as a wall does.
//
// An opening is from 0, shut, to CELL, fully open.
#pragma once

#include "scene/scene.h"
#include "world/vec2.h"

typedef struct door_geometry {
    vec2 center;
    bool runs_east; // else the panel runs from north to south
    bool fills_cell;
    door_motion motion;
} door_geometry;

// The cell must have a door.
door_geometry door_geometry_at(const cub_scene *scene, cell c);

// Whether the panel is in the way at eye height, at a point on its line across the cell.
bool door_panel_covers(const door_geometry *door, fixed opening, vec2 point);

// The point of the shut door that is nearest to `from`.
vec2 door_nearest_point(const door_geometry *door, vec2 from);
