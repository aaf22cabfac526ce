#include "aerie/motifs.h"

#include "citadel/decorations.h"
#include "citadel/stonework.h"
#include "distance_functions.h"
#include "noise.h"
#include "trig.h"

#include <math.h>

enum { SCALE_WIDTH = 32, SCALE_RISE = 16, CURL_POINTS = 22, LETTER_WIDTH = 5, LINE_HEIGHT = 11 };

void motif_limestone(canvas *c, uint32_t seed) {
    const stone_style style = {RAMP_CHALK,  RAMP_CHALK,    11.2f,        .variety = 0.8f,
                               .height = 3, .bevel = 1.1f, .wear = 1.5f, .grain = 0.75f};
    for (int y = 0; y < CANVAS_SIZE; y += 64) {
        stonework_bond(c, style, seed, (rect){y / 4, y, 64, 26}, 2, 9);
        stone_style thin = style;
        thin.odd_material = RAMP_LIMESTONE;
        thin.tone = 10.6f;
        stonework_bond(c, thin, seed, (rect){8 + y / 8, y + 52, 32, 12}, 1, 5);
    }
}

// A scale hangs over the two below it, so a texel belongs to the highest that covers it.
void motif_scales(canvas *c, uint32_t seed, rect area, float height) {
    FOR_EACH_TEXEL(t, area) {
        for (int row = t.y / SCALE_RISE; row <= t.y / SCALE_RISE + 1; row++) {
            const int shift = row % 2 * SCALE_WIDTH / 2;
            const int column = (t.x + shift) / SCALE_WIDTH;
            const point center = {(float)(column * SCALE_WIDTH - shift) + SCALE_WIDTH / 2.0f,
                                  (float)(row * SCALE_RISE)};
            const float inset = shape_disc(center, SCALE_WIDTH / 2.0f + 0.3f, t.x, t.y);
            if (inset > 0 || row > t.y / SCALE_RISE) {
                const point at = shape_offset(center, t.x, t.y);
                const float firing = noise_white(seed, column % 4, row % 8);
                const shading glaze = {RAMP_TEAL, inset < 1.2f ? 5 : 8.2f + 0.9f * firing,
                                       height + at.y / 18, 0.3f};
                canvas_set(c, t.x, t.y, shaded_shade(glaze, (point){at.x / 40, -at.y / 60}));
                break;
            }
        }
    }
}

void motif_frame(canvas *c, shading metal, rect area, int width) {
    const int pitch = width > 5 ? 16 : 4 * CANVAS_SIZE;
    const int right = area.x + area.width - width;
    const int bottom = area.y + area.height - width;
    decoration_strap(c, metal, (rect){area.x, area.y, width, area.height}, pitch);
    decoration_strap(c, metal, (rect){right, area.y, width, area.height}, pitch);
    decoration_strap(c, metal, (rect){area.x, area.y, area.width, width}, pitch);
    decoration_strap(c, metal, (rect){area.x, bottom, area.width, width}, pitch);
}

void motif_script(canvas *c, uint32_t seed, rect area) {
    const texel gilt = {RAMP_BRASS, 12, 0};
    for (int y = area.y; y < area.y + area.height; y += LINE_HEIGHT) {
        for (int x = area.x; x < area.x + area.width; x += LETTER_WIDTH) {
            const uint32_t letter = noise_hash(seed, x, y);
            if (letter % 7 > 0) {
                canvas_fill(c, (rect){x, y, LETTER_WIDTH, 1}, gilt);
                canvas_fill(c, (rect){x + 3, y, 1, 5 + (int)(letter >> 4 & 2)}, gilt);
                canvas_fill(c, (rect){x + 1, y + 2 + (int)(letter >> 8 & 3), 2, 1}, gilt);
            }
        }
    }
}

void motif_whirl(canvas *c, shading f, point center, float radius) {
    for (int arm = 0; arm < 3; arm++) {
        const float turns = (float)arm / 3;
        const point eye = trig_circle_point(center, 0.56f * radius, turns);
        point curl[CURL_POINTS];
        for (int i = 0; i < CURL_POINTS; i++) {
            const float along = (float)i / (CURL_POINTS - 1);
            curl[i] = trig_circle_point(eye, radius * (0.56f - 0.48f * along),
                                        turns + 0.5f + 1.35f * along);
        }
        shaded_rod(c, f, curl, CURL_POINTS, fmaxf(radius / 9, 1), fmaxf(radius / 15, 0.8f));
    }
    decoration_stud(c, f, center, radius / 5);
}
