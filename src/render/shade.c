#include "render/shade.h"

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
