#include "masonry.h"

#include "distance_functions.h"
#include "noise.h"

#include <math.h>
#include <stdbool.h>

enum { RUBBLE_WIDTH = 32, RUBBLE_HEIGHT = 15, RUBBLE_NEIGHBOURS = 15 };

// Adds strata, flaked patches and pits. Clusters look like stone; lone texels look like noise.
static texel with_grain(texel face, float grain, uint32_t seed, int x, int y) {
    const int dip = (x + CANVAS_SIZE) * (int)(seed % 3) / 12;
    face.tone += 1.1f * grain * noise_ragged(seed + 10, x, y + dip, 32, 4);
    face.tone += 0.9f * grain * noise_ragged(seed + 20, x, y, 8, 8);
    if (noise_ragged(seed + 30, x, y, 16, 8) > 0.3f) {
        face.height -= 0.55f * grain;
        face.tone -= 0.5f * grain;
    }
    const bool porous = noise_smooth(seed + 40, x, y, 8, 8) > 0.35f;
    if (porous && noise_white(seed + 50, (x + y % 2) / 2, y) > 0.88f) {
        face.height -= 0.4f * grain;
        face.tone -= 1.5f * grain;
    }
    return face;
}

void masonry_texel(canvas *c, const stone_style *style, uint32_t seed, int x, int y, float inset) {
    const float chip = style->wear * fmaxf(noise_ragged(seed, x, y, 8, 8) - 0.1f, 0) * 2;
    // A chip takes more off the face than off the foot, which leaves a slanting scar.
    if (inset < 0.35f * chip) {
        return;
    }
    const float slope = fminf(fmaxf(style->bevel + chip - inset, 0), 2);
    const texel face = {
        .material = noise_white(seed, -1, 0) > 0.5f ? style->odd_material : style->material,
        .tone = style->tone + style->variety * noise_white(seed, -1, 1),
        .height = style->height - 0.7f * slope,
    };
    canvas_set(c, x, y, with_grain(face, style->grain, seed, x, y));
}

void masonry_block(canvas *c, const stone_style *style, uint32_t seed, rect area) {
    const rect block = {area.x, area.y, area.width - 1, area.height - 1};
    const float corner = 1.2f + style->wear * fabsf(noise_white(seed, -1, 2));
    for (int y = block.y; y < block.y + block.height; y++) {
        for (int x = block.x; x < block.x + block.width; x++) {
            masonry_texel(c, style, seed, x, y, shape_box(block, corner, x, y));
        }
    }
}

// The joint after the last block is the joint before the first, so the course closes.
static int joint(uint32_t seed, rect first, float jitter, int index) {
    const int count = CANVAS_SIZE / first.width;
    return first.x + index * first.width +
           (int)(jitter * noise_white(seed, index % count, -first.y));
}

void masonry_course(canvas *c, const stone_style *style, uint32_t seed, rect first, float jitter) {
    for (int i = 0; i < CANVAS_SIZE / first.width; i++) {
        const int left = joint(seed, first, jitter, i);
        const int right = joint(seed, first, jitter, i + 1);
        masonry_block(c, style, noise_hash(seed, i, first.y),
                      (rect){left, first.y, right - left, first.height});
    }
}

typedef struct {
    uint32_t seed;
    float distance;
} rubble_stone;

// The stones sit on a jittered, staggered grid. Distance counts for less across than down, and less
// along the axes than between them, which makes them broad and blocky.
static rubble_stone rubble_at(uint32_t seed, int column, int row, int x, int y) {
    const int columns = CANVAS_SIZE / RUBBLE_WIDTH;
    const uint32_t own = noise_hash(seed, (column + columns) % columns, row);
    const point center = {
        RUBBLE_WIDTH * ((float)column + (row % 2 ? 0.5f : 0) + 0.3f * noise_white(own, -2, 0)),
        RUBBLE_HEIGHT * ((float)row + 0.5f + 0.28f * noise_white(own, -2, 1)),
    };
    const point at = shape_offset(center, x, y);
    const float across = 0.3f * at.x * at.x;
    const float down = at.y * at.y;
    return (rubble_stone){own, sqrtf(sqrtf(across * across + down * down))};
}

// A texel belongs to the nearest stone, and a joint runs where the two nearest are equally far.
static void rubble_texel(canvas *c, const stone_style *style, uint32_t seed, int x, int y) {
    rubble_stone nearest = {.distance = INFINITY};
    float second = INFINITY;
    for (int i = 0; i < RUBBLE_NEIGHBOURS; i++) {
        const rubble_stone stone =
            rubble_at(seed, x / RUBBLE_WIDTH + i % 5 - 2, y / RUBBLE_HEIGHT + i / 5 - 1, x, y);
        second = fminf(second, fmaxf(stone.distance, nearest.distance));
        if (stone.distance < nearest.distance) {
            nearest = stone;
        }
    }
    // The joint widens far from the centre, which knocks the corners off.
    const float rounding = 0.45f * fmaxf(nearest.distance - 7, 0);
    const float inset = 0.7f * (second - nearest.distance) - 0.5f - rounding;
    masonry_texel(c, style, nearest.seed, x, y, inset);
}

void masonry_rubble(canvas *c, const stone_style *style, uint32_t seed, int top, int rows) {
    for (int y = top; y < top + rows; y++) {
        for (int x = 0; x < CANVAS_SIZE; x++) {
            rubble_texel(c, style, seed, x, y);
        }
    }
}
