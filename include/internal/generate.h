// A generated scene or game as the bytes of its files, for `cub3D new` to write.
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

// The limits on cub_game_recipe.
enum { CUB_GAME_MIN_SIDE = 35, CUB_GAME_MAX_SIDE = 95, CUB_GAME_MAX_LEVELS = 20 };

// Zero means the default, except for the seed.
typedef struct cub_game_recipe {
    const char *name;       // what the files' names begin with. It has no slash or double quote
    uint32_t width, height; // no level's map is larger
    uint32_t levels, seed;
    const cub_allocator *allocator;
} cub_game_recipe;

typedef struct cub_generated_file {
    const char *name, *text;
    const char *title; // NULL for the legend
} cub_generated_file;

typedef struct cub_generated_game {
    cub_game_recipe recipe; // with its defaults filled in
    const char *title;
    const char *options; // those with which `cub3D new` makes it again
    uint32_t file_count;
    cub_generated_file files[CUB_GAME_MAX_LEVELS + 1]; // the levels in order, and then the legend
} cub_generated_game;

// Fails with CUB_BAD_ARGUMENT or CUB_NO_MEMORY, and `*game` is then NULL. Destroying accepts NULL.
cub_status cub_generated_game_create(const cub_game_recipe *recipe, cub_generated_game **game);
void cub_generated_game_destroy(cub_generated_game *game);
