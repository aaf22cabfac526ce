// A lever, a sign, a pressure plate, a lift and a teleporter.
#include "decorations.h"
#include "distance_functions.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "paving.h"
#include "tall_walls.h"
#include "trig.h"

#include <math.h>

static const point middle = {64, 64};

static void border(canvas *c, shading metal, rect r, int width, int pitch) {
    decoration_strap(c, metal, (rect){r.x, r.y, width, r.height}, pitch);
    decoration_strap(c, metal, (rect){r.x + r.width - width, r.y, width, r.height}, pitch);
    decoration_strap(c, metal, (rect){r.x, r.y, r.width, width}, pitch);
    decoration_strap(c, metal, (rect){r.x, r.y + r.height - width, r.width, width}, pitch);
}

static void gear(canvas *c, shading metal, point center, float radius) {
    for (int i = 0; i < 12; i++) {
        decoration_stud(c, metal, trig_circle_point(center, radius, (float)i / 12), radius / 6);
    }
    for (int i = 0; i < 6; i++) {
        shaded_limb(c, metal, center, radius / 9,
                    trig_circle_point(center, 0.8f * radius, (float)i / 6), radius / 12);
    }
    shaded_hoop(c, metal, center, (point){0.85f * radius, 0.85f * radius}, radius / 7);
    decoration_stud(c, metal, center, radius / 4);
}

// Up, with a red lamp, when it is off. Down, with a green one, when it is on.
static void lever(canvas *c, uint32_t seed) {
    const bool is_on = c->frame == 1;
    const rect plate = {42, 24, 44, 80};
    const point grip = {64, is_on ? 96 : 40};
    const point pivot = {64, 68};
    tall_wall_granite(c, seed);
    decoration_strap(c, (shading){RAMP_IRON, 5.5f, 4.5f, 0}, plate, 512);
    border(c, (shading){RAMP_BRASS, 9.4f, 5.5f, 0}, plate, 5, 11);
    canvas_fill(c, (rect){60, 42, 8, 52}, (texel){RAMP_IRON, 1, 3});
    shaded_limb(c, (shading){RAMP_BRONZE, 9, 7, 0.7f}, (point){55, 68}, 5.5f, (point){73, 68},
                5.5f);
    shaded_limb(c, (shading){RAMP_IRON, 10.5f, 9, 0.8f}, pivot, 2.4f, grip, 3.2f);
    shaded_limb(c, (shading){RAMP_CRIMSON, 9, 11, 0.6f}, (point){52, grip.y}, 4.4f,
                (point){76, grip.y}, 4.4f);
    decoration_stud(c, (shading){RAMP_BRASS, 9.4f, 6.5f, 0.4f}, (point){64, 21}, 9);
    light_bake(c, 0);
    decoration_stud(c, (shading){is_on ? RAMP_IVY : RAMP_CRIMSON, is_on ? 14 : 9, 7, 1},
                    (point){64, 21}, 6);
}

// A notice on a board. Its lines of script spell nothing, so it suits any words.
static void sign(canvas *c, uint32_t seed) {
    const rect board = {22, 30, 84, 64};
    const rect sheet = {31, 38, 66, 48};
    tall_wall_granite(c, seed);
    decoration_board(c, seed, board, 7.5f, 6);
    border(c, (shading){RAMP_BRASS, 9, 7, 0}, board, 3, 512);
    FOR_EACH_TEXEL(t, sheet) {
        const float inset = shape_box(sheet, 0, t.x, t.y) + 2 * noise_tiled(seed, t.x, t.y, 4, 4);
        if (inset > 1) {
            canvas_set(c, t.x, t.y, (texel){RAMP_BONE, 10 + fminf(inset / 2, 3), 6.6f});
        }
    }
    light_bake(c, 0);
    for (int row = 0; row < 4; row++) {
        for (int i = 0; i < (row == 3 ? 7 : 13); i++) {
            const uint32_t letter = noise_hash(seed, i, row);
            const int tall = letter % 4 == 0 ? 2 : 0;
            const point foot = {39 + 4 * (float)i, 51 + 9 * (float)row};
            const texel ink = {row + i == 0 ? RAMP_CRIMSON : RAMP_OAK, row + i == 0 ? 8 : 3, 0};
            if (letter % 11 > 1 || i == 0) {
                canvas_fill(c, (rect){(int)foot.x, (int)foot.y - 4 - tall, 1, 4 + tall}, ink);
                canvas_fill(c, (rect){(int)foot.x, (int)foot.y - 1 - (int)(letter >> 8 & 3), 3, 1},
                            ink);
            }
        }
    }
    decoration_stud(c, (shading){RAMP_CRIMSON, 8.5f, 0, 0.5f}, (point){85, 79}, 5);
}

static void pressure_plate(canvas *c, uint32_t seed) {
    const rect plate = {20, 20, 88, 88};
    paving_flags(c, seed, RAMP_GRANITE, 8.5f);
    canvas_fill(c, (rect){16, 16, 96, 96}, (texel){RAMP_IRON, 1.5f, 0});
    decoration_strap(c, (shading){RAMP_BRONZE, 7.5f, 4, 0}, plate, 512);
    border(c, (shading){RAMP_BRONZE, 9.6f, 5, 0}, plate, 8, 22);
    shaded_hoop(c, (shading){RAMP_BRASS, 10, 5, 0.5f}, middle, (point){24, 24}, 2);
    decoration_star(c, (shading){RAMP_BRASS, 11, 6, 0}, middle, 32);
    light_bake(c, 0);
}

static void lift_floor(canvas *c, uint32_t seed) {
    canvas_fill(c, canvas_area(c), (texel){RAMP_OAK, 3, 0});
    for (int i = 0; i < 8; i++) {
        decoration_board(c, noise_hash(seed, i, 0), (rect){0, 16 * i, 128, 15}, 8.4f, 1);
    }
    border(c, (shading){RAMP_BRASS, 9, 2.5f, 0}, canvas_area(c), 10, 16);
    gear(c, (shading){RAMP_BRASS, 10, 2.5f, 0.4f}, middle, 30);
    light_bake(c, 0);
}

// Gears between two toothed racks.
static void lift_side(canvas *c, uint32_t seed) {
    const shading iron = {RAMP_IRON, 8, 3, 0.3f};
    canvas_fill(c, canvas_area(c), (texel){RAMP_OAK, 2, 0});
    for (int i = 0; i < 8; i++) {
        decoration_board(c, noise_hash(seed, i, 0), (rect){16 * i, 0, 15, 128}, 5, 1);
    }
    for (int y = 2; y < 128; y += 8) {
        decoration_strap(c, iron, (rect){10, y, 7, 4}, 512);
        decoration_strap(c, iron, (rect){111, y, 7, 4}, 512);
    }
    gear(c, (shading){RAMP_BRONZE, 9.6f, 4, 0.5f}, (point){86, 94}, 22);
    gear(c, (shading){RAMP_BRASS, 9.6f, 5, 0.5f}, (point){49, 50}, 29);
    border(c, (shading){RAMP_IRON, 7, 4, 0}, canvas_area(c), 10, 16);
    decoration_strap(c, (shading){RAMP_BRASS, 9.6f, 5, 0}, (rect){0, 0, 128, 10}, 16);
    light_bake(c, 0);
}

// A whirl of light in a brass ring. It is meant to glow, so the paving is painted dim.
static void teleporter(canvas *c, uint32_t seed) {
    const float phase = canvas_phase(c);
    paving_flags(c, seed, RAMP_GRANITE, 5.5f);
    shaded_hoop(c, (shading){RAMP_BRASS, 9, 5, 0.6f}, middle, (point){55, 55}, 6);
    light_bake(c, 0);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const point at = shape_offset(middle, t.x, t.y);
        const float reach = shape_length(at) / 49;
        const float arm = trig_sine(3 * trig_angle(at) + 1.8f * reach + phase);
        if (reach < 1) {
            canvas_set(c, t.x, t.y, (texel){RAMP_VIOLET, 15 - 8 * reach + 3.2f * reach * arm, 0});
        }
    }
    for (int i = 0; i < 8; i++) {
        const float turns = (float)i / 8;
        decoration_stud(c, (shading){RAMP_VIOLET, 11 + 3 * trig_sine(turns + phase), 0, 1},
                        trig_circle_point(middle, 55, turns), 4);
    }
}

static const image_def images[] = {
    {"wall_lever", lever, 128, 128, 2, WRAP_XY, TALL_WALL_GRANITE_SEED},
    {"wall_sign", sign, 128, 128, 1, WRAP_XY, TALL_WALL_GRANITE_SEED},
    {"floor_plate", pressure_plate, 128, 128, 1, WRAP_XY, 82},
    {"floor_lift", lift_floor, 128, 128, 1, WRAP_XY, 171},
    {"side_lift", lift_side, 128, 128, 1, WRAP_XY, 172},
    {"floor_teleporter", teleporter, 128, 128, 8, WRAP_XY, 82},
};

const collection citadel_mechanisms = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};
