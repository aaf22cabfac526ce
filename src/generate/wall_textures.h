// The four textures of a generated scene: patterns that are coloured, lit and written as XPM.
#pragma once

#include "base/arena.h"
#include "internal/generate.h"

// North, south, west and east. If memory runs out, `storage` knows.
void wall_textures_generate(arena *storage, uint32_t seed,
                            cub_generated_texture textures[CUB_GENERATED_TEXTURES]);
