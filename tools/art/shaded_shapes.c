#include "shaded_shapes.h"

#include "distance_functions.h"

#include <math.h>

texel shaded_shade(shading f, point tilt) {
    const float facing = sqrtf(fmaxf(1 - tilt.x * tilt.x - tilt.y * tilt.y, 0));
    const float sun = -0.52f * tilt.x - 0.56f * tilt.y + 0.64f * facing;
    // A little light bounces off the ground, so the edge in shadow is not completely flat.
    const float bounce = 3 * fmaxf(0.8f * tilt.x + 0.5f * tilt.y - 0.55f, 0);
    const float gleam =
        fmaxf(1 - 2.6f * shape_length((point){tilt.x + 0.42f, 0.6f * tilt.y + 0.14f}), 0);
    const float tone = (4.6f + f.gloss) * (sun - 0.64f) + bounce + 5 * f.gloss * gleam;
    return (texel){f.material, f.tone + tone, f.height};
}

// The texels within `margin` of the box that holds the points.
static rect bounds(const point *points, int count, float margin) {
    point least = points[0];
    point most = points[0];
    for (int i = 1; i < count; i++) {
        least = (point){fminf(least.x, points[i].x), fminf(least.y, points[i].y)};
        most = (point){fmaxf(most.x, points[i].x), fmaxf(most.y, points[i].y)};
    }
    return (rect){(int)floorf(least.x - margin), (int)floorf(least.y - margin),
                  (int)(most.x - least.x + 2 * margin) + 2,
                  (int)(most.y - least.y + 2 * margin) + 2};
}

static void round_texel(canvas *c, shading f, const texel_iterator *t, point tilt) {
    if (shape_length(tilt) < 1) {
        canvas_set(c, t->x, t->y, shaded_shade(f, tilt));
    }
}

void shaded_ball(canvas *c, shading f, point center, point radii) {
    FOR_EACH_TEXEL(t, bounds(&center, 1, fmaxf(radii.x, radii.y))) {
        const point at = shape_offset(center, t.x, t.y);
        round_texel(c, f, &t, (point){at.x / radii.x, at.y / radii.y});
    }
}

void shaded_limb(canvas *c, shading f, point from, float from_radius, point to, float to_radius) {
    const point direction = {to.x - from.x, to.y - from.y};
    const float square = fmaxf(direction.x * direction.x + direction.y * direction.y, 1e-6f);
    FOR_EACH_TEXEL(t, bounds(POINTS(from, to), fmaxf(from_radius, to_radius))) {
        const point at = shape_offset(from, t.x, t.y);
        const float fraction =
            fminf(fmaxf((at.x * direction.x + at.y * direction.y) / square, 0), 1);
        const float radius = from_radius + fraction * (to_radius - from_radius);
        round_texel(c, f, &t,
                    (point){(at.x - fraction * direction.x) / radius,
                            (at.y - fraction * direction.y) / radius});
    }
}

void shaded_rod(canvas *c, shading f, const point *path, int count, float first, float last) {
    const float taper = (last - first) / (float)(count - 1);
    for (int i = 0; i + 1 < count; i++) {
        const float radius = first + taper * (float)i;
        shaded_limb(c, f, path[i], radius, path[i + 1], radius + taper);
    }
}

void shaded_lathe(canvas *c, shading f, float axis, const point *profile, int count) {
    for (int i = 0; i + 1 < count; i++) {
        const point top = profile[i];
        const point direction = {profile[i + 1].x - top.x, profile[i + 1].y - top.y};
        if (direction.y <= 0) {
            continue; // a level step has no rows
        }
        const point corners[] = {{axis, top.y}, {axis, top.y + direction.y}};
        FOR_EACH_TEXEL(t, bounds(corners, 2, fmaxf(top.x, top.x + direction.x))) {
            const float fraction = (t.at.y - top.y) / direction.y;
            const float across = (t.at.x - axis) / (top.x + direction.x * fraction);
            if (fraction >= 0 && fraction < 1 && fabsf(across) < 1) {
                const float slant = shape_length(direction);
                canvas_set(c, t.x, t.y,
                           shaded_shade(f, (point){across * (0.4f + 0.6f * direction.y / slant),
                                                   -0.75f * direction.x / slant}));
            }
        }
    }
}

void shaded_plate(canvas *c, shading f, const point *corners, int count, float bevel) {
    FOR_EACH_TEXEL(t, bounds(corners, count, 0)) {
        const float inset = shape_polygon(corners, count, t.x, t.y);
        if (inset >= 0) {
            // The surface leans in the direction in which the inset decreases.
            const float lean = inset < bevel ? 0.5f * (1 - inset / bevel) : 0;
            const float across = shape_polygon(corners, count, t.x - 1, t.y) -
                                 shape_polygon(corners, count, t.x + 1, t.y);
            const float down = shape_polygon(corners, count, t.x, t.y - 1) -
                               shape_polygon(corners, count, t.x, t.y + 1);
            canvas_set(c, t.x, t.y, shaded_shade(f, (point){lean * across, lean * down}));
        }
    }
}

void shaded_hoop(canvas *c, shading f, point center, point radii, float thickness) {
    FOR_EACH_TEXEL(t, bounds(&center, 1, fmaxf(radii.x, radii.y) + thickness)) {
        const point at = shape_offset(center, t.x, t.y);
        const point out = {at.x / (radii.x * radii.x), at.y / (radii.y * radii.y)};
        const float lean = -shape_ellipse(center, radii, t.x, t.y) / thickness;
        if (fabsf(lean) < 1) {
            const float scale = lean / fmaxf(shape_length(out), 1e-6f);
            canvas_set(c, t.x, t.y, shaded_shade(f, (point){scale * out.x, scale * out.y}));
        }
    }
}
