// What the four walls are made of, before colour and light. Each pattern joins up with itself at
// the sides, and varies with the seed.
#pragma once

#include <stdint.h>

enum { PATTERN_SIDE = 128 };

typedef enum material { MATERIAL_MAIN, MATERIAL_OTHER, MATERIAL_JOINT, MATERIAL_TRIM } material;
enum { MATERIAL_COUNT = MATERIAL_TRIM + 1 };

typedef struct speck {
    material material;
    int tone;   // about -100 for darkest to 100 for lightest
    int height; // the light turns a step in it into a step in tone
} speck;

// x and y are from 0 to PATTERN_SIDE - 1.
speck pattern_bricks(uint32_t seed, int x, int y);
speck pattern_stones(uint32_t seed, int x, int y);
speck pattern_planks(uint32_t seed, int x, int y);
speck pattern_tiles(uint32_t seed, int x, int y);
