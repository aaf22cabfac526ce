// The light of a scene's lamps, baked once as it loads. Only the parts of the map that some
// lamp reaches take memory.
//
// Each cell has its own square of samples, from edge to edge. So light is smooth from cell to cell,
// and yet nothing is ever interpolated across a wall.
#pragma once

#include "scene/distance_field.h"

enum {
    LIGHT_STEPS = 4,       // from one edge of a cell to the other
    LIGHT_SAMPLE_ONE = 128 // the sample that shows a texel as it is
};

typedef struct light_sample {
    uint8_t of[3]; // blue, green and red
} light_sample;

typedef struct cell_light {
    light_sample samples[LIGHT_STEPS + 1][LIGHT_STEPS + 1]; // by y, then x
    // On a wall at each side of the cell, from its west or north end. A lamp behind it adds
    // nothing.
    light_sample sides[FACE_COUNT][LIGHT_STEPS + 1];
    bool is_lit;
} cell_light;

typedef struct light_block {
    cell_light cells[BLOCK_SIDE][BLOCK_SIDE];
} light_block;

typedef struct lightmap {
    size_t stride;
    light_block **blocks; // NULL if there is no lamp; so is each block that none reaches
} lightmap;

// Needs the scene's lamps. If memory runs out, the `failed` of the scene's arena is set.
void lightmap_bake(cub_scene *scene);

// The light in a cell of the map, or NULL if no lamp reaches it.
static inline const cell_light *lightmap_at(const lightmap *m, int32_t x, int32_t y) {
    const uint32_t column = (uint32_t)x;
    const uint32_t row = (uint32_t)y;
    const light_block *block =
        m->blocks ? m->blocks[row / BLOCK_SIDE * m->stride + column / BLOCK_SIDE] : NULL;
    const cell_light *found = block ? &block->cells[row % BLOCK_SIDE][column % BLOCK_SIDE] : NULL;
    return found && found->is_lit ? found : NULL;
}
