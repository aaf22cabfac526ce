// A generated scene as the bytes of its files, for `cub3D new` to write.
#pragma once

#include "cub3d.h"

enum { CUB_GENERATED_TEXTURES = 4 };

// The limits on cub_generate_options.
enum {
    CUB_GENERATE_MIN_SIDE = 3,
    CUB_GENERATE_MAX_SIDE = 65536,
    CUB_GENERATE_MAX_CELLS = 64000000,
};

typedef struct cub_generated_texture {
    const char *element; // such as NO
    const char *name;    // such as north
    const char *xpm;
    size_t size;
} cub_generated_texture;

typedef struct cub_generated {
    uint32_t width, height, seed;
    const char *map; // `height` rows, each of `width` cells and a newline
    cub_generated_texture textures[CUB_GENERATED_TEXTURES];
} cub_generated;

// Fails as cub_scene_generate does. Destroying accepts NULL.
cub_status cub_generated_create(const cub_generate_options *options, cub_generated **generated);
void cub_generated_destroy(cub_generated *generated);

// Writes the .cub file, in which each texture's path is `folder` and then its name in `files`.
// False if the sink refused.
bool cub_generated_write(const cub_generated *generated, const char *folder,
                         const char *const files[CUB_GENERATED_TEXTURES], cub_sink sink);
