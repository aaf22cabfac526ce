#include "ornament.h"

#include "distance_functions.h"
#include "noise.h"

#include <math.h>

enum { STAR_PITCH = 20, DIAMOND_PITCH = 8 };

texel ornament_stars(uint32_t seed, int x, int y, float height) {
    const point center = {10.5f, 10.5f};
    const int u = x % STAR_PITCH;
    const int v = y % STAR_PITCH;
    // A star is a square laid over a diamond. The gaps between stars come out as crosses.
    const float star = fmaxf(shape_box((rect){3, 3, 15, 15}, 0, u, v), //
                             shape_diamond(center, 10.5f, u, v));
    const float firing = 0.8f * noise_white(seed, x / STAR_PITCH, y / STAR_PITCH);
    const float sheen = 1.2f * noise_smooth(seed, x + y, y, 16, 32);
    if (star < 0) {
        return (texel){RAMP_TEAL, 5.5f + sheen, height};
    }
    if (star < 0.9f) {
        return (texel){RAMP_LIMESTONE, 12.5f + sheen, height};
    }
    if (shape_diamond(center, 2.5f, u, v) > 0) {
        return (texel){RAMP_BRASS, 12, height + 0.8f};
    }
    const float heart = shape_diamond(center, 4.5f, u, v) > 0 ? -3 : 0;
    return (texel){RAMP_TEAL, 9.8f + heart + firing + sheen, height};
}

void ornament_band(canvas *c, uint32_t seed, int top) {
    canvas_fill(c, (rect){0, top, CANVAS_SIZE, ORNAMENT_BAND_HEIGHT - 1},
                (texel){RAMP_LIMESTONE, 11, 3.6f});
    for (int y = top + 2; y < top + ORNAMENT_BAND_HEIGHT - 3; y++) {
        for (int x = 0; x < CANVAS_SIZE; x++) {
            const float inset =
                shape_diamond((point){4.5f, 5.5f}, 3.5f, x % DIAMOND_PITCH, y - top);
            const float firing = 1.2f * noise_white(seed, x / DIAMOND_PITCH, 0);
            const texel diamond = {RAMP_TEAL, 10.2f + firing, 3.4f};
            canvas_set(c, x, y, inset > 0 ? diamond : (texel){RAMP_TEAL, 5, 3});
        }
    }
}

// Metal differs from stone by its contrast: the side towards the sun gleams and the other is dark.
static void brass_hoop(canvas *c, point center, float radius, float thickness, float height) {
    const int reach = (int)(radius + thickness) + 1;
    for (int y = (int)center.y - reach; y <= (int)center.y + reach; y++) {
        for (int x = (int)center.x - reach; x <= (int)center.x + reach; x++) {
            const float inset = shape_disc(center, radius, x, y);
            const point at = shape_offset(center, x, y);
            const float sunward = inset / thickness * (at.x + at.y) / radius;
            if (fabsf(inset) < thickness) {
                canvas_set(c, x, y, (texel){RAMP_BRASS, 9 + 3 * sunward, height});
            } else if (fabsf(inset) < thickness + 0.8f) {
                canvas_adjust(c, x, y, -3, 0);
            }
        }
    }
}

void ornament_ring(canvas *c, int x, int y) {
    const point pin = {(float)x, (float)y};
    for (int row = y - 6; row < y + 6; row++) {
        for (int column = x - 6; column < x + 6; column++) {
            if (shape_diamond(pin, 6.5f, column, row) > 0) {
                canvas_set(c, column, row, (texel){RAMP_BRASS, 5.5f, 4.2f});
            }
        }
    }
    brass_hoop(c, (point){pin.x, pin.y + 7}, 6, 1.2f, 5.5f);
    canvas_fill(c, (rect){x - 1, y - 2, 3, 5}, (texel){RAMP_BRASS, 11, 6.8f});
}
