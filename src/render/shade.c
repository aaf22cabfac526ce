#include "render/shade.h"

enum { WEIGHT_SHIFT = 8, WEIGHT_ONE = 1 << WEIGHT_SHIFT };

veil veil_at(const fog *f, double depth) {
    if (f->distance == 0) {
        return (veil){GAIN_ONE, 0};
    }
    const double share = depth * CELL / (double)f->distance;
    const int32_t density = (int32_t)(MIN(share, 1) * GAIN_ONE);
    veil v = {GAIN_ONE - density, 0};
    for (int c = 0; c < CHANNELS; c++) {
        const int32_t haze = (channel_of(f->color, c) * density + GAIN_ONE / 2) >> GAIN_SHIFT;
        v.haze |= (uint32_t)haze << 8 * c;
    }
    return v;
}

// Among a cell's samples, short of the last, so that there is always one beyond.
static int32_t sample_place(double offset) {
    const int32_t place = (int32_t)(offset * (LIGHT_STEPS * WEIGHT_ONE));
    return CLAMP(place, 0, LIGHT_STEPS * WEIGHT_ONE - 1);
}

static int32_t between(int32_t from, int32_t to, int32_t place) {
    return from * WEIGHT_ONE + (to - from) * (place & (WEIGHT_ONE - 1));
}

gain gain_at(const cub_scene *scene, const cell_light *lamps, double x, double y) {
    gain g;
    for (int c = 0; c < CHANNELS; c++) {
        g.of[c] = channel_of(scene->ambient, c) * GAIN_ONE / UINT8_MAX;
    }
    if (!lamps) {
        return g;
    }
    const int32_t across = sample_place(x);
    const int32_t down = sample_place(y);
    const uint8_t(*north)[CHANNELS] = &lamps->samples[down >> WEIGHT_SHIFT][across >> WEIGHT_SHIFT];
    const uint8_t(*south)[CHANNELS] =
        &lamps->samples[(down >> WEIGHT_SHIFT) + 1][across >> WEIGHT_SHIFT];
    for (int c = 0; c < CHANNELS; c++) {
        const uint32_t light = (uint32_t)between(between(north[0][c], north[1][c], across),
                                                 between(south[0][c], south[1][c], across), down);
        g.of[c] += (int32_t)(light / (WEIGHT_ONE * WEIGHT_ONE * LIGHT_SAMPLE_ONE / GAIN_ONE));
        g.of[c] = MIN(g.of[c], GAIN_MOST);
    }
    return g;
}

shade shade_at(const cub_scene *scene, cell in, double x, double y, double depth, bool glows) {
    const cell_light *lamps =
        grid_contains(&scene->grid, in.x, in.y) ? lightmap_at(&scene->lightmap, in.x, in.y) : NULL;
    const gain light = glows ? GAIN_NONE : gain_at(scene, lamps, x - in.x, y - in.y);
    const veil v = veil_at(&scene->fog, depth);
    return shade_of(gain_veiled(light, v), v.haze);
}
