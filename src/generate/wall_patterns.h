// The patterns of the four wall textures, before colour and light. Each tiles horizontally, and
// varies with the seed.
#pragma once

#include <stdint.h>

enum { PATTERN_SIDE = 128 };

typedef enum material { MATERIAL_MAIN, MATERIAL_OTHER, MATERIAL_JOINT, MATERIAL_TRIM } material;
enum { MATERIAL_COUNT = MATERIAL_TRIM + 1 };

typedef struct texel_sample {
    material material;
    int brightness; // about -100 for darkest to 100 for lightest
    int height;     // for bump mapping
} texel_sample;

// x and y are from 0 to PATTERN_SIDE - 1.
texel_sample pattern_bricks(uint32_t seed, int x, int y);
texel_sample pattern_stones(uint32_t seed, int x, int y);
texel_sample pattern_planks(uint32_t seed, int x, int y);
texel_sample pattern_tiles(uint32_t seed, int x, int y);
