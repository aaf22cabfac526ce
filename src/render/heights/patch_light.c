#include "render/heights/patch_light.h"

enum {
    ONE_LEVEL = LIGHT_ONE / (UINT8_MAX + 1), // the light that changes a white texel by 1
    STEEPEST = (ONE_LEVEL << SLOPE_SHIFT) / BAND_ROWS,
    DROPPED_BITS = 2, // so that such a slope fits in 16 bits
};

bool patch_light_begin(patch_light *restrict l, const strip_group *restrict g,
                       const strip_slopes *restrict slopes) {
    int32_t is_steep = 0;
    for (int c = 0; c < CHANNELS; c++) {
        UNROLL(1) for (int i = 0; i < GROUP_COLUMNS; i++) {
            is_steep |= -((uint32_t)(slopes->of[c][i] + STEEPEST) > 2 * STEEPEST);
        }
    }
    if (is_steep) {
        return false;
    }
    UNROLL(1) for (int i = 0; i < GROUP_COLUMNS; i++) {
        l->top[i] = (int16_t)g->top[i];
        l->steps[i] = (int16_t)(g->bottom[i] - g->top[i] - 1);
        l->at_top[0][i] = (int16_t)g->red_blue[i];
        l->at_top[1][i] = (int16_t)g->green[i];
        l->at_top[2][i] = (int16_t)(g->red_blue[i] >> 16);
        for (int c = 0; c < CHANNELS; c++) {
            l->slopes[c][i] = (int16_t)(slopes->of[c][i] >> DROPPED_BITS);
        }
    }
    return true;
}

void patch_light_apply(const patch_light *restrict l, strip_group *restrict g, row_range rows) {
    const int16_t middle = (int16_t)((rows.top + rows.bottom) / 2);
    UNROLL(1) for (int i = 0; i < GROUP_COLUMNS; i++) {
        const int16_t below = (int16_t)(middle - l->top[i]);
        const int16_t within = MIN(below, l->steps[i]);
        const int16_t steps = MAX(within, 0);
        light_rgb light;
        for (int c = 0; c < CHANNELS; c++) {
            const int16_t change = (int16_t)(l->slopes[c][i] * steps >> SLOPE_SHIFT);
            light.of[c] = (uint16_t)(l->at_top[c][i] + change * (1 << DROPPED_BITS));
        }
        const shade s = shade_of(light, 0);
        g->red_blue[i] = s.red_blue;
        g->green[i] = s.green;
    }
}
