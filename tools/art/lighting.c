#include "lighting.h"

#include "distance_functions.h"

#include <math.h>

enum { SHADOW_REACH = 8, OCCLUSION_REACH = 2 };

// How far a neighbour lies below the texel. The cap keeps tall edges from turning white.
static float drop(const canvas *c, int x, int y, int dx, int dy) {
    const float fall = canvas_get(c, x, y).height - canvas_get(c, x + dx, y + dy).height;
    return fminf(fmaxf(fall, 0), 1.3f);
}

// Counting only the drops gives an edge a rim one texel wide; a true normal would smear it over
// two.
static float rim(const canvas *c, int x, int y) {
    return 1.9f * drop(c, x, y, 0, -1) + 1.2f * drop(c, x, y, -1, 0) - 1.5f * drop(c, x, y, 0, 1) -
           1.0f * drop(c, x, y, 1, 0);
}

// Walks towards the sun. 0 is full light and 1 is full shadow.
static float shadow(const canvas *c, int x, int y) {
    const float height = canvas_get(c, x, y).height;
    float cover = 0;
    for (int step = 1; step <= SHADOW_REACH; step++) {
        const float ray = height + 0.75f * (float)step;
        cover = fmaxf(cover, canvas_get(c, x - (2 * step + 1) / 3, y - step).height - ray);
    }
    return fminf(cover, 1);
}

// Ambient occlusion: the mean height by which the neighbours rise above the texel.
static float occlusion(const canvas *c, int x, int y) {
    const float height = canvas_get(c, x, y).height;
    const float side = 2 * OCCLUSION_REACH + 1;
    float sum = 0;
    for (int dy = -OCCLUSION_REACH; dy <= OCCLUSION_REACH; dy++) {
        for (int dx = -OCCLUSION_REACH; dx <= OCCLUSION_REACH; dx++) {
            sum += fmaxf(canvas_get(c, x + dx, y + dy).height - height, 0);
        }
    }
    return fminf(sum / (side * side), 2);
}

// Only heights are read and only tones are written, so this can work in place.
void light_bake(canvas *c, float exposure) {
    for (int y = 0; y < c->height; y++) {
        // Only a wall darkens towards its foot: on a floor that would show as a seam.
        const float depth = c->wrap_mode == WRAP_X ? (float)y / (float)c->height : 0;
        const float ambient = exposure - 1.4f * depth * depth;
        for (int x = 0; x < c->width; x++) {
            const float shade = 2.7f * shadow(c, x, y) + 0.9f * occlusion(c, x, y);
            canvas_adjust(c, x, y, ambient + rim(c, x, y) - shade, 0);
        }
    }
}

void light_outline(canvas *c) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        if (canvas_is_clear(c, t.x + 1, t.y) || canvas_is_clear(c, t.x, t.y + 1)) {
            canvas_adjust(c, t.x, t.y, -0.45f * canvas_get(c, t.x, t.y).tone, 0);
        } else if (canvas_is_clear(c, t.x - 1, t.y) || canvas_is_clear(c, t.x, t.y - 1)) {
            canvas_adjust(c, t.x, t.y, -0.2f * canvas_get(c, t.x, t.y).tone, 0);
        }
    }
}

void light_glow(canvas *c, point center, float radius, float steps) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float near = fmaxf(shape_disc(center, radius, t.x, t.y), 0) / radius;
        canvas_adjust(c, t.x, t.y, steps * near * near, 0);
    }
}
