// The SIMD versions of `shaded` and `blended` in scalar.c. A pixel is split into two words, one
// with red and blue and one with green, so that each channel has 16 bits for its product.
#pragma once

#include "render/kernels/vec.h"

#define RED_BLUE 0x00FF00FFu
#define BLUE 0x000000FFu

typedef struct shade_vec {
    vec red_blue, green;                     // the light's factors
    vec fog_color_red_blue, fog_color_green; // split like a pixel
} shade_vec;

INLINE shade_vec shade_vec_of(vec red_blue, vec green, vec fog_color) {
    return (shade_vec){red_blue, green, fog_color & RED_BLUE, fog_color >> 8 & BLUE};
}

INLINE vec join_channels(vec16 red_blue, vec16 green) {
    const vec16 most = (vec16)vec_repeat(RED_BLUE);
    return (vec)vec16_min(red_blue, most) | (vec)vec16_min(green, most) << 8;
}

INLINE vec16 shade_red_blue(vec texels, const shade_vec *s) {
    const vec twice = (texels + texels) & RED_BLUE << 1;
    return vec16_scale((vec16)twice, (vec16)s->red_blue) + (vec16)s->fog_color_red_blue;
}

INLINE vec16 shade_green(vec texels, const shade_vec *s) {
    const vec twice = texels >> 7 & BLUE << 1;
    return vec16_scale((vec16)twice, (vec16)s->green) + (vec16)s->fog_color_green;
}

INLINE vec shaded(vec texels, const shade_vec *s) {
    return join_channels(shade_red_blue(texels, s), shade_green(texels, s));
}

INLINE vec blended(vec texels, const shade_vec *s, vec under) {
    const vec low_weight = (texels >> 24) << 7 | texels >> 25;
    const vec16 under_weight = (vec16)(low_weight | low_weight << 16);
    const vec16 red_blue = (vec16)(under & RED_BLUE) - (vec16)s->fog_color_red_blue;
    const vec16 green = (vec16)(under >> 8 & BLUE) - (vec16)s->fog_color_green;
    return join_channels(shade_red_blue(texels, s) + vec16_scale(red_blue, under_weight),
                         shade_green(texels, s) + vec16_scale(green, under_weight));
}
