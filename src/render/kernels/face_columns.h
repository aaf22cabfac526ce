// The columns of a vertical face that lie in one group, before they are cut into strips.
#pragma once

#include "render/kernels/edge_columns.h"
#include "render/kernels/strips.h"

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
    // How far a place in a cell is from the texture's left edge: `first + sign * along`.
    double offset_first, offset_sign;
    image mip;
    light_rgb light; // before lamps and fog
    fog fog;
} face_mapping;

// The column of the texture at a place in a cell.
static inline const texel *face_texels(const face_mapping *m, double along) {
    const int32_t width = (int32_t)m->mip.width;
    const int32_t u = (int32_t)((m->offset_first + m->offset_sign * along) * width);
    return m->mip.texels + (uint32_t)MIN(u, width - 1) * m->mip.stride;
}

// The `units` of a column that has no row left.
enum { NO_UNITS = INT32_MAX };

// A structure of arrays, with a place for each column of the group.
typedef struct face_columns {
    // The rows that have no strip yet.
    alignas(ARENA_ALIGNMENT) int32_t top[GROUP_COLUMNS];
    int32_t bottom[GROUP_COLUMNS];
    // In the top row: how many times the texture has repeated below the anchor, and the texture
    // coordinate. Then what a row adds to each.
    int32_t units[GROUP_COLUMNS], coordinate[GROUP_COLUMNS];
    int32_t units_step[GROUP_COLUMNS], step[GROUP_COLUMNS];
    float depth[GROUP_COLUMNS];
    double along[GROUP_COLUMNS];        // in the column's own cell
    int32_t cells[GROUP_COLUMNS];       // how many of the face's are before that one
    int32_t light_place[GROUP_COLUMNS]; // the sample_position of `along`
    const texel *texels[GROUP_COLUMNS];
    int32_t transmittance[GROUP_COLUMNS];
    uint32_t fog_color[GROUP_COLUMNS];
    column_range range; // the places that a kernel works on
} face_columns;

// The lamps' light on one cell's width of a face, by one unit of height.
typedef struct lit_tile {
    light_line upper, lower;
    bool is_even;     // `upper` serves every row, and the rest is not set
    float inset;      // from the tile's top down to `upper`
    float per_height; // 1 over the height from there to `lower`
} lit_tile;
