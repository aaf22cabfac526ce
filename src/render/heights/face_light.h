// The light on a vertical face that lamps may reach. It is sampled at both ends of what the face
// has of each unit of height, and changes linearly between them. So it does not depend on how much
// of the face is hidden.
#pragma once

#include "render/heights/vertical_face.h"

// What a face's columns share.
typedef struct face_job {
    const vertical_face *face;
    const camera *camera;
    strip_queue *queue;
    cell first_cell; // at the face's west or north end
    bool runs_south;
} face_job;

enum { LIT_TILES = 32 };

// Neighbouring groups cross the same tiles, so those of the latest cell are kept.
typedef struct face_light {
    int32_t cells;            // how many of the face's are before that one
    uint32_t kept;            // bit n is set if there is a tile at index n
    int32_t units[LIT_TILES]; // how many are between the anchor and each tile's top
    lit_tile tiles[LIT_TILES];
} face_light;

static inline void face_light_begin(face_light *l, int32_t cells) {
    l->cells = cells;
    l->kept = 0;
}

const lit_tile *face_light_tile(face_light *l, const face_job *j, int32_t cells, int32_t units);
