// The light on a vertical face that lamps may reach. It is sampled at both ends of what the face
// has of each unit of height, and changes linearly between them. So it does not depend on how much
// of the face is hidden.
#pragma once

#include "render/heights/vertical_face.h"

// Blue, green, red and an unused lane, each out of LIGHT_ONE. Every processor has such a vector,
// and rounds it alike.
typedef float light_quad __attribute__((vector_size(4 * sizeof(float))));
typedef int32_t integer_quad __attribute__((vector_size(sizeof(light_quad))));

// What a face's columns share.
typedef struct face_job {
    const vertical_face *face;
    const camera *camera;
    strip_queue *queue;
    cell first_cell; // at the face's west or north end
    bool runs_south;
    double anchor;
} face_job;

// One cell's width of a face, by one unit of height.
typedef struct lit_tile {
    int32_t cells; // how many of the face's are before it; negative if this is no tile
    int64_t units; // how many are between the anchor and its top
    double high, height, per_height;
    bool is_even; // its light is the same at the top and at the bottom
    light_quad upper[LIGHT_STEPS + 1], lower[LIGHT_STEPS + 1];
} lit_tile;

enum { LIT_TILES = 8 };

// Neighbouring columns cross the same tiles, so the last few are kept.
typedef struct face_light {
    face_job job;
    lit_tile tiles[LIT_TILES];
} face_light;

static inline void face_light_begin(face_light *l, face_job job) {
    l->job = job;
    for (int i = 0; i < LIT_TILES; i++) {
        l->tiles[i].cells = -1;
    }
}

void face_light_sample(const face_job *j, lit_tile *t, int32_t cells, int64_t units);

static inline const lit_tile *face_light_tile(face_light *l, int32_t cells, int64_t units) {
    lit_tile *t = &l->tiles[(uint64_t)units % LIT_TILES];
    if (t->cells != cells || t->units != units) {
        face_light_sample(&l->job, t, cells, units);
    }
    return t;
}

// `along` is 0 at the tile's west or north end, and 1 at the other.
static inline light_quad light_quad_along(const light_quad *samples, double along) {
    const int32_t place = sample_position(along);
    const light_quad *from = samples + (place >> WEIGHT_SHIFT);
    return from[0] + (from[1] - from[0]) * ((float)(place & (WEIGHT_ONE - 1)) / WEIGHT_ONE);
}

static inline light_rgb light_of_quad(light_quad q) {
    const integer_quad whole = __builtin_convertvector(q, integer_quad);
    return (light_rgb){{whole[0], whole[1], whole[2]}};
}
