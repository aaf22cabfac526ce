// What stands about the Aerie: a bell, a banner, a lamp, a stele, a vane, a pine and a dome.
#include "aerie/motifs.h"
#include "citadel/decorations.h"
#include "flame.h"
#include "image_defs.h"
#include "lighting.h"
#include "models/meshes.h"
#include "models/surfaces.h"
#include "noise.h"
#include "trig.h"

#include <math.h>

#define VERDIGRIS ((surface){RAMP_TEAL, 9, 0.4f, 1.2f})

static const shading brass = {RAMP_BRASS, 10.5f, 0, 0.7f};
static const shading stone = {RAMP_CHALK, 11.4f, 0, 0};

// It swings from a yoke at the top of the picture, so it can hang under a ceiling.
static void bell(canvas *c, uint32_t seed) {
    (void)seed;
    const rasterizer s = raster_for_sprite(c, 2, 4);
    const float swing = 9 * trig_sine(canvas_phase(c));
    const transform pivot = transform_move(TRANSFORM_IDENTITY, 0, 96, 0);
    const transform j = transform_turn(pivot, 0, -14, swing);
    mesh_box(&s, WOOD, pivot, VEC3(0, 6, 0), VEC3(34, 6, 5));
    for (int i = -1; i <= 1; i += 2) {
        mesh_box(&s, VERDIGRIS, pivot, VEC3(22 * (float)i, 6, 0), VEC3(3, 7, 6));
        mesh_horn(&s, GOLD, j, VEC3(9 * (float)i, -12, 2), VEC3(9 * (float)i, 3, 6), VEC3(0, 1, 6),
                  2.6f, 2.6f);
    }
    mesh_lathe(&s, GOLD, j,
               POINTS({0, -9}, {11, -10}, {18, -14}, {22, -22}, {23, -38}, {26, -53}, {31, -65},
                      {38, -74}, {39, -78}));
    mesh_lathe(&s, (surface){RAMP_BRONZE, 2, 0, 0}, j, POINTS({38, -78}, {0, -60}));
    mesh_lathe(&s, VERDIGRIS, j, POINTS({23, -27}, {23.8f, -37}));
    mesh_lathe(&s, VERDIGRIS, j, POINTS({29.4f, -60}, {32, -65}));
    mesh_hoop(&s, GOLD, j, -26, 23, 1.3f);
    mesh_hoop(&s, GOLD, j, -38, 23.8f, 1.3f);
    mesh_hoop(&s, GOLD, j, -77, 38.6f, 2);
    for (int i = 0; i < 12; i++) {
        mesh_ball(&s, GOLD, transform_turn(j, 30 * (float)i, 0, 0), VEC3(0, -32, 23.6f),
                  VEC3(2.2f, 3, 1.4f));
    }
    mesh_limb(&s, BLACK_IRON, transform_turn(pivot, 0, -14, -0.5f * swing), VEC3(0, -60, 0),
              VEC3(0, -86, 0), 2, 5.5f);
    raster_finish(&s);
}

// A swallow-tailed pennant. Its pole is in the middle of the picture, as of the cell.
static void banner(canvas *c, uint32_t seed) {
    (void)seed;
    enum { POLE = 72, FLY = 70 };
    FOR_EACH_TEXEL(t, ((rect){POLE, 0, FLY, 90})) {
        const float out = (t.at.x - POLE) / FLY;
        const float turns = 1.5f * out - canvas_phase(c) + t.at.y / 200;
        const float across = fabsf(t.at.y - 38 - out * (5 + 7 * trig_sine(turns))) / (22 - 9 * out);
        if (across < 1 && out < 0.7f + 0.3f * across) {
            const ramp dye = across > 0.8f    ? RAMP_BRASS
                             : across < 0.24f ? RAMP_TEAL
                                              : RAMP_TERRACOTTA;
            canvas_set(c, t.x, t.y, (texel){dye, 9.8f + 1.7f * trig_sine(turns + 0.25f), 0});
        }
    }
    shaded_limb(c, (shading){RAMP_OAK, 8, 0, 0.2f}, (point){POLE, 12}, 2, (point){POLE, 180}, 2.6f);
    shaded_lathe(c, brass, POLE, POINTS({0, 0}, {4.5f, 9}, {2, 12}, {4, 15}));
    shaded_lathe(c, stone, POLE, POINTS({5, 172}, {8, 175}, {8, 184}, {13, 188}, {13, 192}));
    light_outline(c);
}

// A stone lantern under a tiled cap.
static void lamp(canvas *c, uint32_t seed) {
    enum { AXIS = 32 };
    shaded_lathe(c, stone, AXIS,
                 POINTS({17, 56}, {17, 60}, {7, 68}, {6, 104}, {9, 112}, {16, 120}, {16, 128}));
    shaded_lathe(c, brass, AXIS, POINTS({7.5f, 82}, {7.5f, 87}));
    shaded_lathe(c, (shading){RAMP_TEAL, 9, 0, 0.4f}, AXIS,
                 POINTS({2, 8}, {8, 17}, {16, 23}, {26, 26}, {22, 30}));
    decoration_stud(c, brass, (point){AXIS, 6}, 4.5f);
    canvas_fill(c, (rect){AXIS - 13, 30, 26, 26}, (texel){RAMP_BRASS, 10, 0});
    light_glow(c, (point){AXIS, 46}, 24, 5 + trig_sine(canvas_phase(c)));
    flame_paint(c, seed, (flame){RAMP_FIRE, {AXIS, 52}, 5.5f, 20});
    for (int i = -1; i <= 1; i += 2) {
        const float x = AXIS + 13 * (float)i;
        shaded_limb(c, (shading){RAMP_BRONZE, 7, 0, 0.4f}, (point){x, 31}, 1.8f, (point){x, 55},
                    1.8f);
    }
    light_outline(c);
}

// A sign that stands by itself. One on a wall repeats as high as the wall goes.
static void stele(canvas *c, uint32_t seed) {
    shaded_plate(c, stone,
                 POINTS({8, 104}, {8, 22}, {22, 6}, {40, 0}, {58, 6}, {72, 22}, {72, 104}), 4);
    shaded_plate(c, stone, POINTS({0, 112}, {3, 99}, {77, 99}, {80, 112}), 3);
    decoration_strap(c, (shading){RAMP_TEAL, 4.6f, 0, 0}, (rect){14, 34, 52, 60}, 512);
    motif_frame(c, (shading){RAMP_BRASS, 10, 0, 0}, (rect){14, 34, 52, 60}, 3);
    motif_whirl(c, (shading){RAMP_TEAL, 8, 0, 0.3f}, (point){40, 20}, 12);
    motif_script(c, seed, (rect){20, 43, 40, 44});
    light_outline(c);
}

// Six sails on a post. They turn by two sails in a loop, since their colours alternate.
static void vane(canvas *c, uint32_t seed) {
    (void)seed;
    const point hub = {40, 40};
    shaded_limb(c, (shading){RAMP_BRONZE, 8, 0, 0.5f}, hub, 2, (point){40, 130}, 2.6f);
    shaded_lathe(c, stone, 40, POINTS({5, 122}, {8, 125}, {8, 136}, {13, 140}, {13, 144}));
    for (int i = 0; i < 6; i++) {
        const float turns = ((float)i + 2 * canvas_phase(c)) / 6;
        const ramp dye = i % 2 ? RAMP_TEAL : RAMP_BRASS;
        const point tip = trig_circle_point(hub, 38, turns);
        const point fold = trig_circle_point(hub, 29, turns + 0.06f);
        shaded_plate(c, (shading){dye, 11.5f, 0, 0}, POINTS(hub, tip, fold), 0);
        shaded_plate(c, (shading){dye, 8.5f, 0, 0},
                     POINTS(hub, fold, trig_circle_point(hub, 21, turns + 0.14f)), 0);
    }
    decoration_stud(c, (shading){RAMP_TERRACOTTA, 9.5f, 0, 0.7f}, hub, 5);
    light_outline(c);
}

// A flat crown of needles, made of tufts.
static void bough(canvas *c, uint32_t seed, point center, float width) {
    for (int i = 0; i < (int)(3 * width); i++) {
        const float aside = noise_white(seed, i, 0);
        const float down = (float)i / (3 * width);
        const point at = {center.x + width * aside * (0.45f + 0.55f * down),
                          center.y - 16 * (1 - down) + 4 * aside * aside};
        const float tone = 12.4f - 4.5f * down - 1.2f * aside + noise_white(seed, i, 1);
        shaded_ball(c, (shading){RAMP_CYPRESS, tone, 0, 0}, at, (point){5.5f, 3.2f});
    }
}

// The wind has bent it.
static void pine(canvas *c, uint32_t seed) {
    static const point boughs[] = {{112, 26}, {62, 58}, {140, 70}, {44, 104}, {128, 114}};
    static const point forks[] = {{104, 44}, {98, 72}, {94, 88}, {80, 122}, {80, 134}};
    const shading bark = {RAMP_OAK, 7.4f, 0, 0};
    for (int i = 0; i < (int)COUNT_OF(boughs); i++) {
        const point elbow = {(forks[i].x + 2 * boughs[i].x) / 3, forks[i].y - 3};
        shaded_rod(c, bark, POINTS(forks[i], elbow, boughs[i]), 3.4f, 1.6f);
    }
    shaded_rod(c, bark, POINTS({92, 190}, {90, 170}, {79, 142}, {80, 116}, {96, 86}, {104, 40}), 9,
               3);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        canvas_adjust(c, t.x, t.y, 2.4f * noise_tiled(seed, t.x, t.y, 4, 8), 0);
    }
    for (int i = 0; i < (int)COUNT_OF(boughs); i++) {
        bough(c, noise_hash(seed, i, 0), boughs[i], i == 0 ? 38 : 31);
    }
    light_outline(c);
}

// An onion dome looks the same from every side, so a sprite can be the roof of a tower.
static void dome(canvas *c, uint32_t seed) {
    (void)seed;
    const rasterizer s = raster_for_sprite(c, 2, 8);
    const transform j = transform_turn(TRANSFORM_IDENTITY, 0, -12, 0);
    const point bulb[] = {{40, 14}, {48, 22}, {52, 33}, {51, 44}, {45, 55},
                          {33, 66}, {19, 76}, {8, 86},  {2, 98}};
    mesh_sweep(&s, (surface){RAMP_TEAL, 9.6f, 0.6f, 0.8f}, j, (sweep){.folds = 16, .depth = 0.02f},
               bulb, COUNT_OF(bulb));
    for (int rib = 0; rib < 8; rib++) {
        const transform turned = transform_turn(j, 45 * (float)rib + 22, 0, 0);
        for (int i = 0; i + 1 < (int)COUNT_OF(bulb); i++) {
            mesh_limb(&s, GOLD, turned, VEC3(0, bulb[i].y, bulb[i].x + 0.6f),
                      VEC3(0, bulb[i + 1].y, bulb[i + 1].x + 0.6f), 1.2f, 1.2f);
        }
    }
    mesh_lathe(&s, (surface){RAMP_CHALK, 12, 0, 1}, j,
               POINTS({47, -6}, {47, 4}, {42, 6}, {42, 13}));
    mesh_hoop(&s, GOLD, j, 13, 42, 2.4f);
    mesh_ball(&s, GOLD, j, VEC3(0, 100, 0), VEC3(5, 5, 5));
    mesh_limb(&s, GOLD, j, VEC3(0, 100, 0), VEC3(0, 121, 0), 1.8f, 0.4f);
    raster_finish(&s);
}

static const image_def images[] = {
    {"sprite_bell", bell, 224, 224, 8, WRAP_NONE, 441},
    {"sprite_banner", banner, 144, 192, 8, WRAP_NONE, 442},
    {"sprite_lamp", lamp, 64, 128, 8, WRAP_NONE, 443},
    {"sprite_stele", stele, 80, 112, 1, WRAP_NONE, 447},
    {"sprite_vane", vane, 80, 144, 8, WRAP_NONE, 444},
    {"sprite_pine", pine, 184, 192, 1, WRAP_NONE, 445},
    {"sprite_dome", dome, 224, 256, 1, WRAP_NONE, 446},
};

const collection aerie_sprites = {"aerie", FORMAT_PNG, images, COUNT_OF(images)};
