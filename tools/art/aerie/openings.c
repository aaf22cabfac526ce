// The Aerie's door, its windows, and the frames of its mirrors and portals.
#include "aerie/motifs.h"
#include "citadel/decorations.h"
#include "citadel/stonework.h"
#include "distance_functions.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "trig.h"

#include <math.h>

static const shading brass = {RAMP_BRASS, 10, 5, 0.5f};
static const texel clear = {RAMP_CLEAR, 0, 0};

// Two leaves, which part down the middle.
static void door(canvas *c, uint32_t seed) {
    motif_scales(c, seed, canvas_area(c), 1);
    motif_frame(c, (shading){RAMP_BRASS, 9.2f, 4, 0}, (rect){0, 0, 64, 128}, 8);
    motif_frame(c, (shading){RAMP_BRASS, 9.2f, 4, 0}, (rect){64, 0, 64, 128}, 8);
    decoration_stud(c, (shading){RAMP_LAPIS, 4.5f, 5, 0}, (point){64, 64}, 32);
    shaded_hoop(c, (shading){RAMP_BRASS, 10.5f, 7, 0.6f}, (point){64, 64}, (point){32, 32}, 3.5f);
    motif_whirl(c, (shading){RAMP_BRASS, 11.5f, 7, 0.5f}, (point){64, 64}, 25);
    FOR_EACH_TEXEL(t, ((rect){64, 0, 1, 128})) {
        canvas_adjust(c, t.x, t.y, -5, -1);
    }
    light_bake(c, 0);
}

// Brass rings between stone posts. It is below the eye, so that the view is clear.
static void railing(canvas *c, uint32_t seed) {
    const shading stone = {RAMP_CHALK, 11.6f, 4, 0};
    for (int i = 0; i < 4; i++) {
        const point center = {22 + 28 * (float)i, 106};
        shaded_hoop(c, brass, center, (point){13, 13}, 1.8f);
        shaded_limb(c, brass, (point){center.x, 92}, 1.1f, (point){center.x, 120}, 1.1f);
        decoration_stud(c, (shading){RAMP_TEAL, 9.5f, 6, 0.7f}, center, 4.5f);
    }
    shaded_limb(c, brass, (point){0, 90}, 3, (point){128, 90}, 3);
    stonework_bond(c, stonework_dressed(RAMP_CHALK, 11, 6), seed, (rect){0, 120, 64, 8}, 1, 0);
    shaded_lathe(c, stone, 0, POINTS({4, 80}, {9, 84}, {9, 88}, {7, 89}, {7, 116}, {10, 121}));
    decoration_stud(c, brass, (point){0, 77}, 5);
    light_bake(c, 0);
}

static void grille(canvas *c, uint32_t seed) {
    const bay opening = {{64, 60}, 52, 112, 0};
    const stone_style dressed = stonework_dressed(RAMP_TEAL, 9, 6);
    for (int x = 24; x < 120; x += 20) {
        shaded_limb(c, brass, (point){(float)x, 0}, 1.4f, (point){(float)x, 128}, 1.4f);
    }
    for (int x = 14; x < 128; x += 20) {
        shaded_hoop(c, brass, (point){(float)x, 101}, (point){9, 9}, 1.2f);
        shaded_hoop(c, brass, (point){(float)x, 24}, (point){9, 9}, 1.2f);
    }
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        if (bay_inset(opening, t.x, t.y) <= 0) {
            const float grain = noise_tiled(seed, t.x, t.y, 16, 8);
            canvas_set(c, t.x, t.y, (texel){RAMP_CHALK, 11.2f + grain, 5});
        }
    }
    bay_surround(c, opening, dressed, seed, 7);
    stonework_bond(c, stonework_dressed(RAMP_CHALK, 11.2f, 6), seed, (rect){0, 112, 64, 16}, 1, 0);
    light_bake(c, 0);
}

static void cut_opening(canvas *c, uint32_t seed, bay opening, ramp surround) {
    motif_limestone(c, seed);
    bay_surround(c, opening, stonework_dressed(surround, 9, 5), seed, 8);
    light_bake(c, 0);
    bay_fill(c, opening, clear);
}

// Clear panes in a coloured border, under a rising sun.
static void glass(canvas *c, uint32_t seed) {
    const bay opening = {{64, 60}, 50, 114, 0};
    const texel lead = {RAMP_BRONZE, 4, 0};
    cut_opening(c, seed, opening, RAMP_TEAL);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float inset = fminf(bay_inset(opening, t.x, t.y), opening.foot - t.at.y);
        const point from_sun = shape_offset((point){64, 40}, t.x, t.y);
        const float ray = 20 * trig_angle(from_sun) + 0.5f;
        const bool is_lead = (t.x + t.y) % 26 == 0 || (t.x - t.y + 131) % 26 == 0;
        const texel border = {(t.x / 12 + t.y / 12) % 2 ? RAMP_LAPIS : RAMP_AETHER, 11, 0};
        if (inset <= 0) {
            continue;
        }
        if (t.y < 40 && shape_length(from_sun) < 13) {
            canvas_set(c, t.x, t.y,
                       shape_length(from_sun) < 12 ? (texel){RAMP_BRASS, 14, 0} : lead);
        } else if (t.y < 40) {
            const texel pane = {RAMP_FIRE, (int)ray % 2 ? 12.4f : 10, 0};
            canvas_set(c, t.x, t.y, fractional_part(ray) < 0.12f ? lead : pane);
        } else if (inset < 7 || t.y < 42) {
            canvas_set(c, t.x, t.y, inset > 1 && inset < 6 && t.y >= 42 ? border : lead);
        } else if (is_lead) {
            canvas_set(c, t.x, t.y, (texel){RAMP_BRONZE, 7, 0});
        }
    }
}

// Glints in two corners show that there is glass, which a bare frame does not.
static void frame_glass(canvas *c, uint32_t seed) {
    static const point glints[][2] = {{{10, 44}, {44, 10}},
                                      {{14, 34}, {30, 18}},
                                      {{22, 40}, {52, 10}},
                                      {{92, 118}, {118, 92}},
                                      {{104, 112}, {114, 102}}};
    (void)seed;
    motif_frame(c, (shading){RAMP_BRASS, 6.5f, 2, 0}, canvas_area(c), 3);
    motif_frame(c, (shading){RAMP_BRASS, 9, 3, 0}, (rect){3, 3, 122, 122}, 3);
    for (int i = 0; i < 4; i++) {
        const point corner = {i % 2 ? 121 : 7, i < 2 ? 7 : 121};
        decoration_stud(c, (shading){RAMP_BRASS, 10.5f, 4, 0.6f}, corner, 6.5f);
        decoration_stud(c, (shading){RAMP_TEAL, 10, 5, 0.8f}, corner, 3.5f);
    }
    light_bake(c, 0);
    for (int i = 0; i < (int)COUNT_OF(glints); i++) {
        decoration_line(c, (texel){RAMP_WATER, 15, 0}, glints[i][0], glints[i][1],
                        i % 3 ? 1 : 2.4f);
    }
}

// Light runs round the inside of an arch.
static void portal_frame(canvas *c, uint32_t seed, ramp surround, ramp light) {
    const bay opening = {{64, 62}, 52, 128, 0};
    cut_opening(c, seed, opening, surround);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float inset = bay_inset(opening, t.x, t.y);
        const float turns = trig_angle(shape_offset(opening.center, t.x, t.y));
        const float width = 2.5f + 4 * (1 - fractional_part(14 * turns + canvas_phase(c)));
        if (inset > -1 && inset < width) {
            canvas_set(c, t.x, t.y, (texel){light, 15 - 6 * inset / width, 0});
        }
    }
}

static void frame_azure(canvas *c, uint32_t seed) {
    portal_frame(c, seed, RAMP_LAPIS, RAMP_AETHER);
}

static void frame_saffron(canvas *c, uint32_t seed) {
    portal_frame(c, seed, RAMP_TERRACOTTA, RAMP_FIRE);
}

static void frame_violet(canvas *c, uint32_t seed) {
    portal_frame(c, seed, RAMP_VIOLET, RAMP_VIOLET);
}

static const image_def images[] = {
    {"door_teal", door, 128, 128, 1, WRAP_XY, 407},
    {"window_railing", railing, 128, 128, 1, WRAP_X, 408},
    {"window_grille", grille, 128, 128, 1, WRAP_XY, 409},
    {"window_glass", glass, 128, 128, 1, WRAP_XY, MOTIF_LIMESTONE_SEED},
    {"frame_glass", frame_glass, 128, 128, 1, WRAP_XY, 412},
    {"frame_azure", frame_azure, 128, 128, 6, WRAP_XY, MOTIF_LIMESTONE_SEED},
    {"frame_saffron", frame_saffron, 128, 128, 6, WRAP_XY, MOTIF_LIMESTONE_SEED},
    {"frame_violet", frame_violet, 128, 128, 6, WRAP_XY, MOTIF_LIMESTONE_SEED},
};

const collection aerie_openings = {"aerie", FORMAT_PNG, images, COUNT_OF(images)};
