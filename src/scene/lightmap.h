// The light of a scene's lamps, baked once as it loads. Only the parts of the map that some
// lamp reaches take memory.
//
// Each cell has its own square of samples, from edge to edge. So light is smooth from cell to cell,
// and yet nothing is ever interpolated across a wall. A flat scene has one level of such squares.
// Any other has a level for each LIGHT_LEVEL_HEIGHT, which holds the light at its middle.
//
// Light that has come through doors is kept apart, with a list of those doors. A frame scales it by
// how far they are open, so the lightmap itself never changes.
#pragma once

#include "scene/cell_list.h"
#include "scene/distance_field.h"

enum {
    LIGHT_STEPS = 4,        // from one edge of a cell to the other
    LIGHT_SAMPLE_ONE = 128, // the sample that shows a texel as it is
    LIGHT_LEVEL_HEIGHT = CELL / LIGHT_STEPS,
};

typedef struct light_sample {
    uint8_t of[3]; // blue, green and red
} light_sample;

typedef struct light_square {
    light_sample samples[LIGHT_STEPS + 1][LIGHT_STEPS + 1]; // by y, then x
    // On a wall at each side of the cell, from its west or north end. A lamp behind it adds
    // nothing.
    light_sample sides[FACE_COUNT][LIGHT_STEPS + 1];
} light_square;

// The doors that some light passes, as indices into the scene's list.
typedef struct door_path {
    uint32_t count;
    uint32_t doors[LIMIT_LIGHT_DOORS];
} door_path;

// What a cell gains while all the doors of a path are fully open.
typedef struct door_light {
    struct door_light *next;
    door_path path;
    light_square square;
} door_light;

// A panel that stops light runs along the middle row or column of its cell's samples.
typedef enum light_panel { PANEL_NONE, PANEL_RUNS_EAST, PANEL_RUNS_SOUTH } light_panel;

typedef struct cell_light {
    bool is_lit : 1;
    bool varies : 1;        // it has a panel, a lift, or light through doors
    bool panel_is_door : 1; // and not the wall above one
    uint8_t panel : 2;      // a light_panel
    light_square direct;
    door_light *through_doors;
} cell_light;

typedef struct light_block {
    cell_light cells[BLOCK_SIDE * BLOCK_SIDE]; // all zeros where no lamp reaches
} light_block;

typedef struct lightmap {
    size_t stride;
    int32_t level_count;
    // By place, and then by level. NULL if there is no lamp; so is each part that none reaches.
    light_block ***blocks;
} lightmap;

// Where a cell's block is among the lightmap's, and where the cell is in its block.
static inline uint32_t lightmap_block_index(const lightmap *m, cell c) {
    return (uint32_t)c.y / BLOCK_SIDE * (uint32_t)m->stride + (uint32_t)c.x / BLOCK_SIDE;
}

static inline uint32_t light_block_index(cell c) {
    return (uint32_t)c.y % BLOCK_SIDE * BLOCK_SIDE + (uint32_t)c.x % BLOCK_SIDE;
}

// There must be a lamp. NULL if none reaches the block.
static inline const light_block *lightmap_block(const lightmap *m, uint32_t index, int32_t level) {
    return m->blocks[index] ? m->blocks[index][level] : NULL;
}

// The light in a cell of the map at one of the levels, or NULL if no lamp reaches it.
static inline const cell_light *lightmap_at(const lightmap *m, cell c, int32_t level) {
    const light_block *block =
        m->blocks ? lightmap_block(m, lightmap_block_index(m, c), level) : NULL;
    const cell_light *found = block ? &block->cells[light_block_index(c)] : NULL;
    return found && found->is_lit ? found : NULL;
}

// The lowest level whose middle is at this height or above.
static inline int32_t light_level_from(fixed height) {
    return (int32_t)((height + LIGHT_LEVEL_HEIGHT / 2 - 1) / LIGHT_LEVEL_HEIGHT);
}

// Enough for the scene's highest surface, and for what stands on it.
int32_t lightmap_count_levels(const cub_scene *scene);

typedef struct lightmap_builder {
    cub_scene *scene;
    door_light *spare; // they are allocated many at a time
    size_t spare_count;
} lightmap_builder;

// For these two, if memory runs out, the `failed` of the scene's arena is set.
lightmap_builder lightmap_begin(cub_scene *scene);

// The square that takes a cell's light by this path. NULL if there is no room for it.
light_square *lightmap_square(lightmap_builder *b, cell c, int32_t level, const door_path *path);
