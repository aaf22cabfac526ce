// Generates a whole scene from a seed: its map, its textures and the text of its .cub file.
#pragma once

#include "base/arena.h"
#include "internal/generate.h"

// What `out` points to lasts as long as `storage`.
cub_status generator_run(arena *storage, const cub_generate_options *options, cub_generated *out);

// As cub_generated_write.
bool generator_write_scene(const cub_generated *g, const char *folder,
                           const char *const files[CUB_GENERATED_TEXTURES], cub_sink sink);
