// Scenes that are generated from a seed.
#ifndef CUB3D_GENERATE_H
#define CUB3D_GENERATE_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum cub_generate_kind {
    CUB_GENERATE_MAZE,  ///< Corridors with no loops.
    CUB_GENERATE_ROOMS, ///< Halls with pillars, joined by corridors, with some loops.
} cub_generate_kind;

typedef struct cub_generate_options {
    cub_generate_kind kind;
    /// In cells, outer walls included: each from 3 to 65,536, and 64 million cells at most.
    /// The default width is 33, and the default height is 25.
    uint32_t width, height;
    uint32_t seed;                  ///< Zero is a seed like any other.
    const cub_allocator *allocator; ///< Also serves the games made from the scene.
    const void *reserved[8];
} cub_generate_options;

/// Generates the scene that `cub3D new` writes for the same kind, size and seed, with its textures.
/// It touches no file, and gives the same scene on every machine. `options` may be NULL.
/// The caller owns `*scene`, which never changes and may be shared between threads.
/// On failure `*scene` is NULL, and the status is CUB_BAD_ARGUMENT or CUB_NO_MEMORY.
/// Any number of threads may call this at once.
cub_status cub_scene_generate(const cub_generate_options *options, cub_scene **scene);

#ifdef __cplusplus
}
#endif

#endif
