#include "render/light_and_fog.h"

fog_sample fog_at(const fog *f, double depth) {
    if (f->distance == 0) {
        return (fog_sample){LIGHT_ONE, 0};
    }
    const double fraction = depth * CELL / (double)f->distance;
    const int32_t density = (int32_t)(MIN(fraction, 1) * LIGHT_ONE);
    fog_sample v = {LIGHT_ONE - density, 0};
    for (int c = 0; c < CHANNELS; c++) {
        const int32_t fog_color =
            (channel_of(f->color, c) * density + LIGHT_ONE / 2) >> LIGHT_SHIFT;
        v.fog_color |= (uint32_t)fog_color << 8 * c;
    }
    return v;
}
