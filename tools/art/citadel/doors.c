// The doors, and the jamb that they run in.
#include "decorations.h"
#include "distance_functions.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "stonework.h"
#include "trig.h"

#include <math.h>

static const shading iron = {RAMP_IRON, 6.4f, 3, 0.3f};

static void boards(canvas *c, uint32_t seed, float tone) {
    canvas_fill(c, canvas_area(c), (texel){RAMP_OAK, 3, 0});
    for (int i = 0; i < 8; i++) {
        decoration_board(c, noise_hash(seed, i, 0), (rect){16 * i, 0, 15, 128}, tone, 1);
    }
}

static void edging(canvas *c, shading metal) {
    decoration_strap(c, metal, (rect){0, 0, 7, 128}, 16);
    decoration_strap(c, metal, (rect){121, 0, 7, 128}, 16);
    decoration_strap(c, metal, (rect){0, 0, 128, 7}, 16);
    decoration_strap(c, metal, (rect){0, 118, 128, 10}, 16);
}

static void pull_ring(canvas *c, ramp metal, point pin) {
    decoration_stud(c, (shading){metal, 6.5f, 4, 0.3f}, pin, 6);
    shaded_hoop(c, (shading){metal, 10.5f, 6, 0.8f}, (point){pin.x, pin.y + 8}, (point){8, 8},
                1.7f);
    decoration_stud(c, (shading){metal, 10, 7, 0.8f}, pin, 2.8f);
}

// Wrought iron that leaves `root` and curls in on itself, above the strap or below it.
static void scroll(canvas *c, point root, float side) {
    point path[18];
    for (int i = 0; i < (int)COUNT_OF(path); i++) {
        const point at =
            trig_circle_point((point){0, 0}, 10 - 0.48f * (float)i, 0.5f - (float)i / 13);
        path[i] = (point){root.x + at.x, root.y + side * (at.y - 10)};
    }
    shaded_rod(c, (shading){RAMP_IRON, 6.4f, 2.6f, 0.3f}, path, COUNT_OF(path), 1.9f, 1.3f);
}

static void oak(canvas *c, uint32_t seed) {
    boards(c, seed, 8.6f);
    for (int top = 28; top < 100; top += 62) {
        const float y = (float)top + 4;
        for (int i = 0; i < 4; i++) {
            scroll(c, (point){i < 2 ? 26 : 62, y}, i % 2 ? 1 : -1);
        }
        shaded_plate(c, iron, POINTS({88, y}, {96, y - 8}, {114, y}, {96, y + 8}), 1.5f);
        decoration_strap(c, iron, (rect){0, top, 96, 8}, 12);
    }
    edging(c, iron);
    pull_ring(c, RAMP_BRASS, (point){104, 57});
    light_bake(c, 0);
}

static void portcullis(canvas *c, uint32_t seed) {
    const shading bar = {RAMP_IRON, 6.6f, 1, 0.5f};
    for (int x = 10; x < 128; x += 18) {
        const float middle = (float)x;
        shaded_limb(c, bar, (point){middle, 0}, 2, (point){middle, 114}, 2);
        shaded_plate(
            c, bar,
            POINTS({middle, 110}, {middle + 4.5f, 115}, {middle, 128}, {middle - 4.5f, 115}), 3);
    }
    for (int y = 24; y < 110; y += 26) {
        decoration_strap(c, (shading){RAMP_IRON, 6, 2, 0}, (rect){1, y, 126, 4}, 18);
    }
    decoration_strap(c, iron, (rect){0, 0, 128, 8}, 16);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        texel spot = canvas_get(c, t.x, t.y);
        if (spot.material == RAMP_IRON &&
            noise_ragged(seed, t.x, t.y, 8, 8) > 0.45f - t.at.y / 400) {
            spot.material = RAMP_BRONZE;
            spot.tone -= 1;
            canvas_set(c, t.x, t.y, spot);
        }
    }
    light_bake(c, 0);
}

// A sunken panel, where verdigris has gathered round a rosette.
static void coffer(canvas *c, uint32_t seed, rect area) {
    FOR_EACH_TEXEL(t, area) {
        const float inset = shape_box(area, 0, t.x, t.y);
        const float patina = noise_ragged(seed, t.x, t.y, 8, 8);
        const bool green = inset > 3 && inset < 5 + 9 * patina;
        canvas_set(c, t.x, t.y,
                   (texel){green ? RAMP_SLATE : RAMP_BRONZE, (inset < 3 ? 9.5f : 7.2f) + patina,
                           inset < 2 ? 3.8f : 1.5f});
    }
    const point middle = {(float)area.x + (float)area.width / 2,
                          (float)area.y + (float)area.height / 2};
    for (int i = 0; i < 8; i++) {
        shaded_limb(c, (shading){RAMP_BRONZE, 10, 2.6f, 0.5f}, middle, 0.6f,
                    trig_circle_point(middle, 6.5f, (float)i / 8), 2.4f);
    }
    decoration_stud(c, (shading){RAMP_BRASS, 10.5f, 3.4f, 1}, middle, 3);
}

static void bronze(canvas *c, uint32_t seed) {
    const shading metal = {RAMP_BRONZE, 8.4f, 3, 0};
    decoration_strap(c, metal, canvas_area(c), 512);
    for (int i = 0; i < 6; i++) {
        coffer(c, seed, (rect){i % 2 ? 76 : 12, 10 + 36 * (i / 2), 40, 32});
    }
    edging(c, (shading){RAMP_BRONZE, 8, 3.8f, 0});
    decoration_strap(c, (shading){RAMP_BRONZE, 9.4f, 4, 0}, (rect){57, 0, 7, 128}, 10);
    decoration_strap(c, (shading){RAMP_BRONZE, 9.4f, 4, 0}, (rect){64, 0, 7, 128}, 10);
    decoration_stud(c, (shading){RAMP_TEAL, 6, 5, 0.2f}, (point){64, 62}, 20);
    shaded_hoop(c, (shading){RAMP_BRASS, 10, 6, 0.8f}, (point){64, 62}, (point){20, 20}, 2.4f);
    decoration_star(c, (shading){RAMP_BRASS, 11.5f, 6.5f, 0}, (point){64, 62}, 19);
    light_bake(c, 0);
    canvas_fill(c, (rect){63, 0, 1, 128}, (texel){RAMP_BRONZE, 1, 0});
}

// Each lock has a shape of its own as well as a colour, for players who cannot tell colours apart.
static void locked(canvas *c, uint32_t seed, texel paint, const point *plate, int count) {
    const shading enamel = {paint.material, paint.tone, 3.4f, 0};
    const texel hole = {RAMP_IRON, 0.5f, 4};
    boards(c, seed, 5.6f);
    decoration_strap(c, iron, (rect){0, 57, 128, 12}, 12);
    decoration_strap(c, enamel, (rect){0, 14, 128, 12}, 16);
    decoration_strap(c, enamel, (rect){0, 99, 128, 12}, 16);
    edging(c, (shading){RAMP_IRON, 6.4f, 4, 0});
    shaded_plate(c, (shading){RAMP_IRON, 10.5f, 5, 0.5f}, plate, count, 3);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float inset = shape_polygon(plate, count, t.x, t.y);
        const float sheen = 0.05f * (128 - t.at.x - t.at.y) + (fabsf(inset - 7) < 0.6f ? 3 : 0);
        if (inset > 4) {
            canvas_set(c, t.x, t.y, (texel){paint.material, paint.tone + 0.8f + sheen, 4.6f});
        }
    }
    decoration_circle(c, hole, (point){64, 57}, 2.5f, 5.6f);
    shaded_plate(c, (shading){hole.material, hole.tone, hole.height, 0},
                 POINTS({62.5f, 58}, {65.5f, 58}, {68.5f, 74}, {59.5f, 74}), 0);
    light_bake(c, 0);
}

static void red(canvas *c, uint32_t seed) {
    locked(c, seed, (texel){RAMP_CRIMSON, 8.6f, 0},
           POINTS({38, 36}, {64, 31}, {90, 36}, {90, 66}, {81, 84}, {64, 96}, {47, 84}, {38, 66}));
}

static void blue(canvas *c, uint32_t seed) {
    locked(c, seed, (texel){RAMP_LAPIS, 8.8f, 0}, POINTS({64, 26}, {99, 63}, {64, 100}, {29, 63}));
}

static void gold(canvas *c, uint32_t seed) {
    point sun[24];
    for (int i = 0; i < (int)COUNT_OF(sun); i++) {
        sun[i] = trig_circle_point((point){64, 63}, i % 2 ? 28 : 35, (float)i / 24);
    }
    locked(c, seed, (texel){RAMP_BRASS, 10.6f, 0}, sun, COUNT_OF(sun));
}

static void jamb(canvas *c, uint32_t seed) {
    stonework_bond(c, stonework_dressed(RAMP_LIMESTONE, 9, 3), seed, (rect){0, 0, 64, 16}, 8, 0);
    decoration_strap(c, (shading){RAMP_IRON, 6.4f, 4, 0}, (rect){52, 0, 8, 128}, 16);
    decoration_strap(c, (shading){RAMP_IRON, 6.4f, 4, 0}, (rect){68, 0, 8, 128}, 16);
    canvas_fill(c, (rect){60, 0, 8, 128}, (texel){RAMP_IRON, 4, 1});
    light_bake(c, 0);
}

static const image_def images[] = {
    {"door_oak", oak, 128, 128, 1, WRAP_X, 121},
    {"door_portcullis", portcullis, 128, 128, 1, WRAP_X, 122},
    {"door_bronze", bronze, 128, 128, 1, WRAP_X, 123},
    {"door_red", red, 128, 128, 1, WRAP_X, 124},
    {"door_blue", blue, 128, 128, 1, WRAP_X, 124},
    {"door_gold", gold, 128, 128, 1, WRAP_X, 124},
    {"door_jamb", jamb, 128, 128, 1, WRAP_X, 125},
};

const collection citadel_doors = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};
