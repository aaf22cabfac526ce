#include "models/effects.h"

#include "distance_functions.h"
#include "lighting.h"
#include "noise.h"
#include "trig.h"

#include <math.h>

enum { SPARKS = 12, BILLOWS = 11 };

void effect_orb(canvas *c, uint32_t seed, ramp material, point center, float radius) {
    light_glow(c, center, 3 * radius, 5);
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const point direction = shape_offset(center, t.x, t.y);
        const float out = shape_length(direction) / radius;
        const float swirl = 9 * trig_angle(direction) + 1.5f * out;
        const float lick =
            noise_fractal(seed, swirl, 3 + 1.5f * out - 3 * canvas_phase(c), 9, 3, 2);
        const float heat = 1 - out * (1 + 0.5f * lick);
        if (heat > 0 && out < 1.5f) {
            canvas_set(c, t.x, t.y, (texel){material, 5 + 15 * heat, 0});
        }
    }
}

// Rays of a star, on the axes. The result falls from 1 at its centre to 0 at its outline.
static float rays(float x, float y, float radius) {
    const float along = 1 - fmaxf(fabsf(x), fabsf(y)) / radius;
    const float width = 0.3f + 0.2f * radius * along * along;
    return along > 0 ? along * (1 - fminf(fabsf(x), fabsf(y)) / width) : -1;
}

void effect_star(canvas *c, ramp material, point center, float radius) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const point direction = shape_offset(center, t.x, t.y);
        const float heat =
            fmaxf(rays(direction.x, direction.y, radius),
                  rays(direction.x + direction.y, direction.x - direction.y, 0.85f * radius));
        if (heat > 0) {
            canvas_set(c, t.x, t.y, (texel){material, 11 + 8 * heat, 0});
        }
    }
}

void effect_sparks(canvas *c, uint32_t seed, ramp material, point center, float radius, float age) {
    for (int i = 0; i < SPARKS; i++) {
        const float turns = ((float)i + 0.45f * noise_white(seed, i, 0)) / SPARKS;
        const float solve_two_bone_ik = radius * age * (0.75f + 0.25f * noise_white(seed, i, 1));
        const point head = trig_circle_point(center, solve_two_bone_ik, turns);
        const point tail =
            trig_circle_point(center, solve_two_bone_ik * (0.4f + 0.52f * age), turns);
        FOR_EACH_TEXEL(t, canvas_area(c)) {
            if (shape_line(tail, head, t.x, t.y) > -0.65f) {
                canvas_set(c, t.x, t.y, (texel){material, 15 - 5 * age, 0});
            }
        }
    }
}

void effect_cloud(canvas *c, uint32_t seed, ramp material, point center, float radius, float age) {
    for (int i = BILLOWS - 1; i >= 0; i--) {
        const float out = radius * (0.3f + 0.42f * age) * sqrtf((float)i / BILLOWS);
        const point at = trig_circle_point(center, out, 0.382f * (float)i);
        const float size =
            radius * (0.36f + 0.08f * noise_white(seed, i, 0)) * (1.1f - 0.45f * age);
        FOR_EACH_TEXEL(t, canvas_area(c)) {
            const float inside = shape_disc(at, size, t.x, t.y) / size;
            const float rag = noise_ragged(seed, t.x, t.y, 6, 6);
            if (inside > 0 && inside + rag > 1.7f * age - 1) {
                const point direction = shape_offset(at, t.x, t.y);
                const float tone = 13.5f - 6 * age - 0.35f * (float)i + 4 * inside + rag;
                canvas_set(c, t.x, t.y,
                           (texel){material, tone - (direction.x + 2 * direction.y) / size, 0});
            }
        }
    }
}

void effect_slash(canvas *c, ramp material, point center, float radius, float from, float to) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float along = (trig_angle(shape_offset(center, t.x, t.y)) - from) / (to - from);
        const float width = 0.5f * radius * along * (1 - along) * (1 - along);
        const float inside = shape_disc(center, radius, t.x, t.y);
        if (along > 0 && along < 1 && inside > 0 && inside < width &&
            canvas_is_clear(c, t.x, t.y)) {
            canvas_set(c, t.x, t.y, (texel){material, 15 - 4 * inside / width - 3 * along, 0});
        }
    }
}
