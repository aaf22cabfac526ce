// A vertical face is a wall, a riser, a lintel or a panel, at one edge. Its texture repeats once
// for each unit of height. A strip cannot wrap its texture, so a column gets one for each unit.
#pragma once

#include "render/heights/strip_queue.h"

typedef struct vertical_face {
    const texture *texture;
    hit hit;
    int32_t extra; // as an edge's
    edge_scale scale;
    int32_t low, high; // the heights that it lies between
    int32_t anchor;    // a height at which the texture starts again
    int32_t opening;   // of a door that moves sideways, from 0 to CELL
    door_motion motion;
    bool is_panel; // it is inside the hit's cell, and not at its side
    bool glows;
} vertical_face;

// The heights between which the face may have a texel that is not transparent, in these columns.
height_limits vertical_face_extent(const vertical_face *f, const camera *c, column_range columns);

// Adds the strips that show the face in a region.
void vertical_face_draw(const vertical_face *f, const camera *c, region r, strip_queue *q);
