// What the renderer of heights computes for each column of an edge, before it draws a pixel.
#pragma once

#include "render/light_and_fog.h"

// An edge's scale is the pixels that one unit of height covers there: the focal length over the
// depth. Unlike the depth, it changes linearly from column to column.
typedef struct edge_scale {
    double first, step;
} edge_scale;

static inline double edge_scale_at(edge_scale e, int32_t x) {
    const double scale = e.first + x * e.step;
    return MAX(scale, 1e-9); // a ray that runs along the edge may round to either side of it
}

// The columns from `left` up to `right`, counted from the slab's first.
typedef struct column_range {
    int32_t left, right;
} column_range;

// Some rows of each of some columns.
typedef struct region {
    column_range columns;
    const int16_t *top, *bottom; // from the leftmost column on
} region;

// A straight line across the frame. In column x it is `first + x * step` rows above the row
// LIMIT_FRAME_SIDE. It is counted upwards so that to truncate it is to round its row up.
typedef struct frame_line {
    double first, step;
} frame_line;

// How many of a region's pixels are on each side of a line.
typedef struct cut_areas {
    int32_t above, below;
} cut_areas;

// A row whose centre is right on the texture's upper edge shows its first texel, however it rounds.
#define JUST_BELOW 1e-9

// How a texture lies on a vertical face, as a camera sees it.
typedef struct face_mapping {
    edge_scale scale;
    double focal, horizon;
    // How far a column is from the face's west or north end: `eye + (first + x * step) / scale`.
    double along_eye, along_first, along_step;
    double length;
    double anchor_drop; // how far the texture's anchor is below the eye
    int32_t end;        // the texture's height, in a strip's fixed point
    light_rgb light;    // before fog
    fog fog;
} face_mapping;

enum { FACE_COLUMNS = 64 };

// Some neighbouring columns of a face, as a structure of arrays.
typedef struct face_columns {
    double step[FACE_COLUMNS];   // units of height in a row
    double along[FACE_COLUMNS];  // in the column's own cell
    int32_t cells[FACE_COLUMNS]; // how many of the face's are before that one
    // In the column's top row: how many times the texture has repeated below the anchor, and the
    // texture coordinate.
    int32_t units[FACE_COLUMNS], coordinate[FACE_COLUMNS];
    // These are set only in fog: the rest of a fog_sample, and of a shade.
    int32_t transmittance[FACE_COLUMNS];
    uint32_t red_blue[FACE_COLUMNS], green[FACE_COLUMNS], fog_color[FACE_COLUMNS];
} face_columns;
