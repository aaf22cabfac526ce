#include "generate/wall_patterns.h"

#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>

#include "generate/rng.h"

static int min(int a, int b) {
    return a < b ? a : b;
}

// Value noise from -128 to 127, on a lattice of `wide` by `tall`. `wide` must divide PATTERN_SIDE.
static int noise(uint32_t seed, int x, int y, int wide, int tall) {
    const int left = x / wide;
    const int right = (left + 1) % (PATTERN_SIDE / wide);
    const int top = y / tall;
    const int u = x % wide;
    const int v = y % tall;
    const int above = rng_hash(seed, left, top) * (wide - u) + rng_hash(seed, right, top) * u;
    const int below =
        rng_hash(seed, left, top + 1) * (wide - u) + rng_hash(seed, right, top + 1) * u;
    return (above * (tall - v) + below * v) / (wide * tall) - 128;
}

static int roughness(uint32_t seed, int x, int y) {
    return (3 * noise(seed, x, y, 8, 8) + 2 * noise(seed + 1, x, y, 4, 4) +
            noise(seed + 2, x, y, 1, 1)) /
           6;
}

// The distance to the nearest edge of a block that is `wide` by `tall`.
static int depth_in(int u, int v, int wide, int tall) {
    return min(min(u, wide - 1 - u), min(v, tall - 1 - v));
}

// The row of large stones at the bottom of a wall.
static texel_sample plinth(uint32_t seed, int x, int v, int tall) {
    const int depth = depth_in(x % 64, v, 64, tall + 4);
    const int rough = roughness(seed, x, v);
    return (texel_sample){MATERIAL_TRIM, depth == 0 ? -50 : rough / 5,
                          min(depth, 3) * 14 + rough / 10};
}

texel_sample pattern_bricks(uint32_t seed, int x, int y) {
    enum { WIDE = 32, TALL = 11, COURSES = 10 };
    if (y >= COURSES * TALL) {
        return plinth(seed, x, y - COURSES * TALL, PATTERN_SIDE - COURSES * TALL);
    }
    const int course = y / TALL;
    const int along = (x + course % 2 * WIDE / 2 + WIDE / 4) % PATTERN_SIDE;
    const int brick = rng_hash(seed + 3, along / WIDE, course);
    const int rough = roughness(seed + (uint32_t)brick, x, y);
    const int depth = depth_in(along % WIDE, y % TALL, WIDE, TALL) - (rough < -48);
    if (depth < 1) {
        return (texel_sample){MATERIAL_JOINT, rough / 4, 0};
    }
    return (texel_sample){brick % 5 == 0 ? MATERIAL_OTHER : MATERIAL_MAIN,
                          (brick - 128) / 7 + rough / 6 + noise(seed + 4, x, y, 32, 32) / 10,
                          min(depth, 2) * 14 + rough / 8};
}

// A Voronoi diagram: each stone is the area nearest to one of some scattered points.
texel_sample pattern_stones(uint32_t seed, int x, int y) {
    enum { WIDE = 32, TALL = 22, ACROSS = PATTERN_SIDE / WIDE };
    int nearest = INT_MAX;
    int second = INT_MAX;
    int stone = 0;
    for (int row = y / TALL - 1; row <= y / TALL + 1; row++) {
        for (int column = x / WIDE - 2; column <= x / WIDE + 1; column++) {
            const int wrapped = (column + ACROSS) % ACROSS;
            const int shift = abs(row) % 2 * WIDE / 2 + rng_hash(seed, wrapped, row) / 14;
            const int dx = column * WIDE + shift - x;
            const int dy = row * TALL + 5 + rng_hash(seed + 1, wrapped, row) / 22 - y;
            const int distance = dx * dx + 2 * dy * dy;
            second = min(second, distance < nearest ? nearest : distance);
            stone = distance < nearest ? rng_hash(seed + 2, wrapped, row) : stone;
            nearest = min(nearest, distance);
        }
    }
    const int rough = roughness(seed + (uint32_t)stone, x, y);
    const int depth = (second - nearest) / 8 - nearest / 50 - 4;
    const int height = depth < 0 ? 0 : 110 * depth / (depth + 18) + rough / 7;
    const int damp = noise(seed + 3, x, y, 32, 32) / 2 + rough / 2 + y - min(depth, 24) * 2;
    if (damp > 92) {
        const int tuft = noise(seed + 4, x, y, 2, 2);
        return (texel_sample){MATERIAL_TRIM, tuft / 7 + min(depth, 16) - 14, height + tuft / 12};
    }
    if (depth < 0) {
        return (texel_sample){MATERIAL_JOINT, rough / 4, 0};
    }
    return (texel_sample){stone % 3 == 0 ? MATERIAL_OTHER : MATERIAL_MAIN,
                          (stone - 128) / 8 + rough / 7 + min(depth, 24) - 18, height};
}

// Upright boards, held by two riveted straps.
texel_sample pattern_planks(uint32_t seed, int x, int y) {
    enum { WIDE = 16, STRAP = 10, UPPER = 18, LOWER = PATTERN_SIDE - UPPER - STRAP };
    const int u = x % WIDE;
    const int v = y - (y < LOWER ? UPPER : LOWER);
    if (v >= 0 && v < STRAP) {
        const int dx = 2 * u + 1 - WIDE;
        const int dy = 2 * v + 1 - STRAP;
        const int rivet = 28 - min(dx * dx + dy * dy, 28);
        return (texel_sample){MATERIAL_TRIM, roughness(seed, x, y) / 6 + rivet, 56 + 2 * rivet};
    }
    const int shadow = v >= STRAP && v < STRAP + 4 ? 9 * (STRAP + 4 - v) : 0;
    if (u == 0) {
        return (texel_sample){MATERIAL_JOINT, -shadow, 0};
    }
    const int board = rng_hash(seed + 3, x / WIDE, 0);
    const uint32_t own = seed + (uint32_t)board;
    const int ring = (u * 14 + noise(own, x, y, 16, 40) + 128) % 56;
    const int grain = ring / 3 - 9 + noise(own + 1, x, y, 1, 20) / 11;
    return (texel_sample){board % 3 == 0 ? MATERIAL_OTHER : MATERIAL_MAIN,
                          (board - 128) / 10 + grain - shadow, 22};
}

// Glazed squares, with a frieze of diamonds at eye level.
texel_sample pattern_tiles(uint32_t seed, int x, int y) {
    enum { SIDE = 16, FRIEZE = 32, FRIEZE_TOP = (PATTERN_SIDE - FRIEZE) / 2 };
    const int glaze = noise(seed, x, y, 8, 8) / 14;
    if (y >= FRIEZE_TOP && y < FRIEZE_TOP + FRIEZE) {
        const int dx = abs(2 * (x % FRIEZE) + 1 - FRIEZE) / 2;
        const int dy = abs(2 * (y - FRIEZE_TOP) + 1 - FRIEZE) / 2;
        const int band = 2 + rng_hash(seed, 0, -1) % 3;
        const bool gilt = dy > 12 || (dx + dy < 12 && (11 - dx - dy) / band % 2 == 0);
        return (texel_sample){gilt ? MATERIAL_TRIM : MATERIAL_OTHER, glaze - (gilt ? 0 : 36),
                              gilt ? 40 : 20};
    }
    const int u = x % SIDE;
    const int v = y % SIDE;
    if (u == 0 || v == 0) {
        return (texel_sample){MATERIAL_JOINT, glaze, 0};
    }
    const int tile = rng_hash(seed + 3, x / SIDE, y / SIDE);
    return (texel_sample){(x / SIDE + y / SIDE) % 2 ? MATERIAL_OTHER : MATERIAL_MAIN,
                          (tile - 128) / 10 + glaze + SIDE - u - v,
                          min(depth_in(u, v, SIDE + 1, SIDE + 1), 2) * 12};
}
