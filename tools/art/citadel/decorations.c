#include "decorations.h"

#include "distance_functions.h"
#include "noise.h"
#include "trig.h"

#include <math.h>

void decoration_board(canvas *c, uint32_t seed, rect area, float tone, float height) {
    const bool upright = area.height > area.width;
    FOR_EACH_TEXEL(t, area) {
        const int along = upright ? t.y : t.x;
        const int across = upright ? t.x : t.y;
        // The grain is a set of contour lines through long, low hills.
        const float ring = (float)across / 5 + 1.5f * noise_tiled(seed, along, across, 64, 16);
        const float line = fractional_part(ring) < 0.22f ? -1.1f : 0;
        const float fibre = 0.9f * noise_tiled(seed + 9, along, across, 32, 2);
        canvas_set(c, t.x, t.y,
                   (texel){RAMP_OAK, tone + 0.7f * noise_white(seed, 0, 0) + line + fibre, height});
    }
}

void decoration_stud(canvas *c, shading metal, point center, float radius) {
    shaded_ball(c, metal, center, (point){radius, radius});
}

void decoration_strap(canvas *c, shading metal, rect area, int pitch) {
    FOR_EACH_TEXEL(t, area) {
        const float dent = 1.5f * noise_tiled(7, t.x, t.y, 8, 8);
        canvas_set(c, t.x, t.y, (texel){metal.material, metal.tone + dent, metal.height});
    }
    const bool upright = area.height > area.width;
    const shading rivet = {metal.material, metal.tone + 2, metal.height + 1, 0.6f};
    const point middle = {(float)area.x + (float)area.width / 2,
                          (float)area.y + (float)area.height / 2};
    for (int at = pitch / 2; at < (upright ? area.height : area.width); at += pitch) {
        const point center = {upright ? middle.x : (float)(area.x + at),
                              upright ? (float)(area.y + at) : middle.y};
        decoration_stud(c, rivet, center, 1.9f);
    }
}

void decoration_star(canvas *c, shading f, point center, float radius) {
    for (int facet = 0; facet < 16; facet++) {
        const int ray = facet / 2;
        const float turns = (float)ray / 8;
        const float side = facet % 2 ? 1 : -1;
        const point tip = trig_circle_point(center, ray % 2 ? 0.68f * radius : radius, turns);
        const point notch = trig_circle_point(center, 0.33f * radius, turns + side / 16);
        shading face = f;
        face.tone = shaded_shade(f, trig_circle_point((point){0, 0}, 0.5f, turns + side / 5)).tone;
        face.gloss = 0;
        shaded_plate(c, face, POINTS(center, tip, notch), 0);
    }
}

static point scaled(point origin, float scale, float x, float y) {
    return (point){origin.x + scale * x, origin.y + scale * y};
}

void decoration_skull(canvas *c, shading f, point center, float radius) {
    const point none = {0, 0};
    const shading hollow = {f.material, 1, f.height, 0};
    shaded_ball(c, f, scaled(center, radius, 0, 0.85f), scaled(none, radius, 0.62f, 0.55f));
    shaded_ball(c, f, center, scaled(none, radius, 1, 0.95f));
    for (int i = 0; i < 2; i++) {
        shaded_ball(c, hollow, scaled(center, radius, i ? 0.42f : -0.42f, 0.2f),
                    scaled(none, radius, 0.28f, 0.27f));
    }
    shaded_ball(c, hollow, scaled(center, radius, 0, 0.66f), scaled(none, radius, 0.13f, 0.17f));
    for (int gap = -1; gap <= 1; gap++) {
        const rect between_teeth = {(int)center.x + 2 * gap, (int)(center.y + 1.05f * radius), 1,
                                    2};
        canvas_fill(c, between_teeth, (texel){f.material, 3, f.height});
    }
}

void decoration_bone(canvas *c, shading f, point from, point to) {
    shaded_limb(c, f, from, 1.6f, to, 1.6f);
    for (int i = 0; i < 4; i++) {
        decoration_stud(c, f, scaled(i < 2 ? from : to, 1.4f, 0, i % 2 ? 1 : -1), 2);
    }
}

void decoration_circle(canvas *c, texel paint, point center, float radius, float width) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        if (fabsf(shape_disc(center, radius, t.x, t.y)) < width / 2) {
            canvas_set(c, t.x, t.y, paint);
        }
    }
}

void decoration_line(canvas *c, texel paint, point from, point to, float width) {
    const rect near = {
        (int)(fminf(from.x, to.x) - width) - 1, (int)(fminf(from.y, to.y) - width) - 1,
        (int)(fabsf(to.x - from.x) + 2 * width) + 3, (int)(fabsf(to.y - from.y) + 2 * width) + 3};
    FOR_EACH_TEXEL(t, near) {
        if (shape_line(from, to, t.x, t.y) > -width / 2) {
            canvas_set(c, t.x, t.y, paint);
        }
    }
}
