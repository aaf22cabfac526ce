#include "stonework.h"

#include "distance_functions.h"
#include "noise.h"
#include "trig.h"
#include "weathering.h"

#include <math.h>

stone_style stonework_dressed(ramp material, float tone, float height) {
    return (stone_style){material,         material,      tone,         .variety = 0.6f,
                         .height = height, .bevel = 0.9f, .wear = 0.8f, .grain = 0.7f};
}

void stonework_bond(canvas *c, stone_style style, uint32_t seed, rect first, int rows,
                    float jitter) {
    canvas_fill(c, (rect){0, first.y, c->width, rows * first.height},
                (texel){style.material, style.tone - 2.8f, style.height - 1.8f});
    for (int row = 0; row < rows; row++) {
        rect block = first;
        block.x += row % 2 * first.width / 2;
        block.y += row * first.height;
        masonry_course(c, &style, seed, block, jitter);
    }
}

void stonework_crack(canvas *c, uint32_t seed) {
    weather_crack(c, 2 * seed + 1, 52, 20, 40);
    weather_crack(c, 2 * seed + 2, 74, 52, 50);
    weather_crack(c, 2 * seed + 3, 68, 64, 22);
    weather_crack(c, 2 * seed + 4, 60, 36, 18);
}

// A pointed head is two arcs, each struck from beyond the middle.
static point from_arc_center(bay b, int x, int y) {
    const point at = shape_offset(b.center, x, y);
    return (point){fabsf(at.x) + b.peak, at.y};
}

float bay_inset(bay b, int x, int y) {
    const point at = from_arc_center(b, x, y);
    const float sides = b.half_width + b.peak - (at.y < 0 ? shape_length(at) : at.x);
    return (float)y < b.foot ? sides : -INFINITY;
}

void bay_fill(canvas *c, bay b, texel value) {
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        if (bay_inset(b, t.x, t.y) > 0) {
            canvas_set(c, t.x, t.y, value);
        }
    }
}

void bay_surround(canvas *c, bay b, stone_style style, uint32_t seed, float depth) {
    const float girth = 6.2832f * (b.half_width + b.peak + depth / 2);
    const float pitch = girth / (4 * floorf(girth / 44) + 2); // so a round head has a keystone
    FOR_EACH_TEXEL(t, canvas_area(c)) {
        const float out = -bay_inset(b, t.x, t.y);
        if (out >= 0 && out < depth) {
            const point at = from_arc_center(b, t.x, t.y);
            const float along =
                (at.y < 0 ? (0.25f - trig_angle(at)) * girth : -0.7f * at.y) / pitch;
            const float joint = pitch * (0.5f - fabsf(fractional_part(along) - 0.5f)) - 0.4f;
            canvas_set(c, t.x, t.y, (texel){style.material, style.tone - 3.5f, style.height - 1});
            masonry_texel(c, &style, noise_hash(seed, (int)floorf(along), 0), t.x, t.y,
                          fminf(joint, fminf(out, depth - out)));
        }
    }
}
