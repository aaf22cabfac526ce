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

gain gain_of_ambient(const cub_scene *scene) {
    gain g;
    for (int c = 0; c < CHANNELS; c++) {
        g.of[c] = channel_of(scene->ambient, c) * GAIN_ONE / UINT8_MAX;
    }
    return g;
}

// Adds what lies among two neighbouring samples of one row, and the two below them.
static gain add_samples(gain g, const light_sample *upper, const light_sample *lower,
                        int32_t across, int32_t down) {
    upper += across >> WEIGHT_SHIFT;
    lower += across >> WEIGHT_SHIFT;
    for (int c = 0; c < CHANNELS; c++) {
        const uint32_t light =
            (uint32_t)between(between(upper[0].of[c], upper[1].of[c], across),
                              between(lower[0].of[c], lower[1].of[c], across), down);
        g.of[c] += (int32_t)(light / (WEIGHT_ONE * WEIGHT_ONE * LIGHT_SAMPLE_ONE / GAIN_ONE));
        g.of[c] = MIN(g.of[c], GAIN_MOST);
    }
    return g;
}

gain gain_with_lamps(gain ambient, const cell_light *lamps, double x, double y) {
    const int32_t down = sample_place(y);
    const int32_t row = down >> WEIGHT_SHIFT;
    return add_samples(ambient, lamps->samples[row], lamps->samples[row + 1], sample_place(x),
                       down);
}

gain gain_inside(const cub_scene *scene, cell in, double x, double y) {
    const cell_light *lamps = lightmap_at(&scene->lightmap, in.x, in.y);
    const gain ambient = gain_of_ambient(scene);
    return lamps ? gain_with_lamps(ambient, lamps, x, y) : ambient;
}

gain gain_on_side(const cub_scene *scene, cell in, face side, double along) {
    const cell_light *lamps = lightmap_at(&scene->lightmap, in.x, in.y);
    const gain ambient = gain_of_ambient(scene);
    if (!lamps) {
        return ambient;
    }
    return add_samples(ambient, lamps->sides[side], lamps->sides[side], sample_place(along), 0);
}

shade shade_at(const cub_scene *scene, gain light, double depth) {
    const veil v = veil_at(&scene->fog, depth);
    return shade_of(gain_veiled(light, v), v.haze);
}
