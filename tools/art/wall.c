#include "wall.h"

#include "arch.h"
#include "ivy.h"
#include "masonry.h"
#include "ornament.h"
#include "wall_trim.h"
#include "weathering.h"

static const rect field = {0, FIELD_TOP, CANVAS_SIZE, FIELD_HEIGHT};

static const stone_style ashlar = {
    .material = RAMP_SANDSTONE,
    .odd_material = RAMP_OCHRE,
    .tone = 10.4f,
    .variety = 1.1f,
    .height = 3,
    .bevel = 1.3f,
    .wear = 2.2f,
    .grain = 1,
};

static const stone_style brick = {
    .material = RAMP_TERRACOTTA,
    .odd_material = RAMP_CLINKER,
    .tone = 8.8f,
    .variety = 1.3f,
    .height = 2.5f,
    .bevel = 0.5f,
    .wear = 1.2f,
    .grain = 1.1f,
};

static const stone_style rubble = {
    .material = RAMP_LIMESTONE,
    .odd_material = RAMP_SANDSTONE,
    .tone = 10.3f,
    .variety = 1.2f,
    .height = 3,
    .bevel = 2.4f,
    .wear = 1,
    .grain = 1,
};

// Fills the field with courses, each shifted half a block from the last.
static void running_bond(canvas *c, const stone_style *style, uint32_t seed, int width, int height,
                         float jitter) {
    for (int row = 0; row < FIELD_HEIGHT / height; row++) {
        const rect first = {row % 2 * width / 2, FIELD_TOP + row * height, width, height};
        masonry_course(c, style, seed, first, jitter);
    }
}

static void finish_wall(canvas *c, uint32_t seed, float moss_rows) {
    trim_cornice(c, seed);
    trim_plinth(c, seed);
    weather_streaks(c, seed, FIELD_TOP);
    weather_moss(c, seed, moss_rows);
}

void wall_ashlar(canvas *c, uint32_t seed) {
    canvas_fill(c, field, (texel){RAMP_SANDSTONE, 7, 0.8f});
    running_bond(c, &ashlar, seed, 32, 18, 8);
    weather_crack(c, seed, 22, 34, 15);
    weather_crack(c, seed + 1, 104, 70, 26);
    ornament_ring(c, 64, 60);
    finish_wall(c, seed, 5);
}

void wall_brick(canvas *c, uint32_t seed) {
    canvas_fill(c, field, (texel){RAMP_LIMESTONE, 10.8f, 1.2f});
    running_bond(c, &brick, seed, 16, 6, 0);
    weather_plaster(c, seed, (rect){0, FIELD_TOP, CANVAS_SIZE, 44});
    weather_crack(c, seed + 1, 88, FIELD_TOP, 16);
    weather_crack(c, seed, 62, FIELD_TOP + 2, 9);
    ornament_band(c, seed, FIELD_BOTTOM - 18 - ORNAMENT_BAND_HEIGHT);
    finish_wall(c, seed, 5);
}

void wall_ivy(canvas *c, uint32_t seed) {
    static const vine vines[] = {
        {.x = 34, .y = 126, .rows = -100, .lean = 0.05f, .spread = 11},
        {.x = 32, .y = 104, .rows = -38, .lean = -0.55f, .spread = 10},
        {.x = 38, .y = 84, .rows = -36, .lean = 0.7f, .spread = 9},
        {.x = 46, .y = 126, .rows = -26, .lean = 0.9f, .spread = 12},
        {.x = 80, .y = 10, .rows = 26, .lean = -0.2f, .spread = 12},
        {.x = 95, .y = 4, .rows = 76, .lean = 0, .spread = 10},
        {.x = 112, .y = 7, .rows = 36, .lean = 0.1f, .spread = 8},
    };
    canvas_fill(c, field, (texel){RAMP_FIELDSTONE, 6.5f, 1});
    masonry_rubble(c, &rubble, seed, FIELD_TOP, FIELD_HEIGHT);
    finish_wall(c, seed, 10);
    ivy_grow(c, seed, vines, sizeof vines / sizeof vines[0]);
}

void wall_arch(canvas *c, uint32_t seed) {
    canvas_fill(c, field, (texel){RAMP_SANDSTONE, 7, 0.8f});
    running_bond(c, &ashlar, seed, 32, 15, 0);
    arch_paint(c, seed);
    weather_crack(c, seed, 8, 76, 13);
    finish_wall(c, seed, 6);
}
