// The SIMD versions of `shaded` and `blended` in scalar.c. A pixel is split into two words, one
// with red and blue and one with green, so that each channel has 16 bits for its product.
#pragma once

#include "render/kernels/vec.h"
#include "render/light_and_fog.h"

#define RED_BLUE 0x00FF00FFu
#define BLUE 0x000000FFu

typedef struct shade_vec {
    vec red_blue, green; // the light's factors
    vec fog_color;
} shade_vec;

INLINE shade_vec shade_vec_repeat(shade s) {
    return (shade_vec){vec_repeat(s.red_blue), vec_repeat(s.green), vec_repeat(s.fog_color)};
}

// Three factors of light, or their steps, packed as in a shade_vec.
typedef struct light_vec {
    unsigned_vec16 red_blue, green;
} light_vec;

INLINE void add_light(shade_vec *light, light_vec added) {
    light->red_blue = (vec)((unsigned_vec16)light->red_blue + added.red_blue);
    light->green = (vec)((unsigned_vec16)light->green + added.green);
}

INLINE vec16 lit_red_blue(vec texels, const shade_vec *s) {
    return vec16_scale(vec16_twice_byte(texels, 0), (vec16)s->red_blue);
}

// The transparency shares this word, and its factor is 0.
INLINE vec16 lit_green(vec texels, const shade_vec *s) {
    return vec16_scale(vec16_twice_byte(texels, 1), (vec16)s->green);
}

INLINE vec shaded(vec texels, const shade_vec *s) {
    return vec_add_bytes(vec_join_bytes(lit_red_blue(texels, s), lit_green(texels, s)),
                         s->fog_color);
}

// What the fog and the pixel underneath add to one word.
INLINE vec16 behind(vec under, vec fog_color, vec16 under_weight) {
    return (vec16)fog_color + vec16_scale((vec16)under - (vec16)fog_color, under_weight);
}

INLINE vec blended(vec texels, const shade_vec *s, vec under) {
    const vec16 weight = (vec16)((unsigned_vec16)((texels >> 24) * 0x01010101) >> 1);
    return vec_join_bytes(
        lit_red_blue(texels, s) + behind(under & RED_BLUE, s->fog_color & RED_BLUE, weight),
        lit_green(texels, s) + behind(under >> 8 & BLUE, s->fog_color >> 8 & BLUE, weight));
}
