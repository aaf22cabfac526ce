// The twins of `shaded` and `blended` in scalar.c. A pixel is split into two words, one with red
// and blue and one with green, so that each channel has 16 bits to be multiplied in.
#pragma once

#include "render/kernels/vec.h"

#define RED_BLUE 0x00FF00FFu
#define BLUE 0x000000FFu

typedef struct shades {
    vec red_blue, green;           // the gains
    vec haze_red_blue, haze_green; // split like a pixel
} shades;

INLINE shades shades_of(vec red_blue, vec green, vec haze) {
    return (shades){red_blue, green, haze & RED_BLUE, haze >> 8 & BLUE};
}

INLINE vec join_channels(halves red_blue, halves green) {
    const halves most = (halves)vec_repeat(RED_BLUE);
    return (vec)halves_min(red_blue, most) | (vec)halves_min(green, most) << 8;
}

INLINE halves shade_red_blue(vec texels, const shades *s) {
    const vec twice = (texels + texels) & RED_BLUE << 1;
    return halves_scale((halves)twice, (halves)s->red_blue) + (halves)s->haze_red_blue;
}

INLINE halves shade_green(vec texels, const shades *s) {
    const vec twice = texels >> 7 & BLUE << 1;
    return halves_scale((halves)twice, (halves)s->green) + (halves)s->haze_green;
}

INLINE vec shaded(vec texels, const shades *s) {
    return join_channels(shade_red_blue(texels, s), shade_green(texels, s));
}

INLINE vec blended(vec texels, const shades *s, vec under) {
    const vec low_clear = (texels >> 24) << 7 | texels >> 25;
    const halves clear = (halves)(low_clear | low_clear << 16);
    const halves red_blue = (halves)(under & RED_BLUE) - (halves)s->haze_red_blue;
    const halves green = (halves)(under >> 8 & BLUE) - (halves)s->haze_green;
    return join_channels(shade_red_blue(texels, s) + halves_scale(red_blue, clear),
                         shade_green(texels, s) + halves_scale(green, clear));
}
