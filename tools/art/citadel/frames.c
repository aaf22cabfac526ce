// The frames of mirrors and portals. The view shows through their middles.
#include "decorations.h"
#include "distance_functions.h"
#include "image_defs.h"
#include "lighting.h"
#include "noise.h"
#include "stonework.h"
#include "trig.h"

#include <math.h>

// A gilt moulding, with a scroll in each corner.
static void mirror(canvas *c, uint32_t seed) {
    const shading gilt = {RAMP_BRASS, 10.5f, 3, 0.7f};
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float inset = shape_box(canvas_area(c), 0, t.x, t.y);
        const float tone = (inset < 1 ? 6 : 10) + noise_tiled(seed, t.x, t.y, 4, 4);
        if (inset < 4) {
            canvas_set(c, t.x, t.y, (texel){RAMP_BRASS, tone, inset < 1 ? 1 : 2});
        }
    }
    for (int i = 0; i < 8; i++) {
        point path[16];
        for (int j = 0; j < (int)COUNT_OF(path); j++) {
            const point at =
                trig_circle_point((point){15, 8}, 5 - 0.25f * (float)j, (float)j / 12 - 0.25f);
            const point p = j == 0 ? (point){3, 3} : at;
            const point q = i & 4 ? (point){p.y, p.x} : p;
            path[j] = (point){i & 1 ? 128 - q.x : q.x, i & 2 ? 128 - q.y : q.y};
        }
        shaded_rod(c, gilt, path, COUNT_OF(path), 1.7f, 1);
    }
    for (int i = 0; i < 4; i++) {
        decoration_star(c, gilt, trig_circle_point((point){64, 64}, 64, (float)i / 4), 9);
    }
    light_bake(c, 0);
}

// An arch of dark stone, lined with flames. It is meant to glow, so the stone is painted dim.
static void portal(canvas *c, uint32_t seed, ramp flame) {
    const bay opening = {{64, 62}, 52, 128, 0};
    const float phase = canvas_phase(c);
    stonework_bond(c, stonework_dressed(RAMP_GRANITE, 4.5f, 3), seed, (rect){0, 0, 32, 16}, 8, 4);
    bay_fill(c, opening, (texel){RAMP_CLEAR, 0, 0});
    bay_surround(c, opening, stonework_dressed(RAMP_GRANITE, 6, 5), seed, 10);
    decoration_star(c, (shading){flame, 12, 4, 0}, (point){12, 12}, 9);
    decoration_star(c, (shading){flame, 12, 4, 0}, (point){116, 12}, 9);
    light_bake(c, 0);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float inset = bay_inset(opening, t.x, t.y);
        const float turns = trig_angle(shape_offset((point){64, 70}, t.x, t.y));
        const float reach = 3.6f + 1.8f * trig_sine(13 * turns + inset / 14 - phase) +
                            1.2f * trig_sine(23 * turns + phase);
        if (inset > -3 && inset < reach) {
            const float heat = inset < 0 ? 14 + 3 * inset : 15 - 6.5f * inset / reach;
            canvas_set(c, t.x, t.y, (texel){flame, heat, 0});
        }
    }
}

static void portal_blue(canvas *c, uint32_t seed) {
    portal(c, seed, RAMP_AETHER);
}

static void portal_amber(canvas *c, uint32_t seed) {
    portal(c, seed, RAMP_FIRE);
}

static const image_def images[] = {
    {"frame_mirror", mirror, 128, 128, 1, WRAP_XY, 161},
    {"frame_blue", portal_blue, 128, 128, 6, WRAP_XY, 162},
    {"frame_amber", portal_amber, 128, 128, 6, WRAP_XY, 162},
};

const collection citadel_frames = {"citadel", FORMAT_PNG, images, COUNT_OF(images)};
