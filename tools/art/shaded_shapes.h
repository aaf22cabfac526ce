// 2D shapes that are shaded to look solid: balls, limbs, vases and plates. Each covers what was
// there before, so paint from back to front. Each writes `shading.height` to the height map, from
// which light_bake later casts shadows.
#ifndef ART_SHADED_SHAPES_H
#define ART_SHADED_SHAPES_H

#include "canvas.h"

typedef struct {
    ramp material;
    float tone;
    float height;
    float gloss; ///< From 0 for cloth or stone to 1 for polished metal.
} shading;

/// Shades one texel. `tilt` is the x and y of its normal, so (0, 0) faces the viewer.
texel shaded_shade(shading f, point tilt);

void shaded_ball(canvas *c, shading f, point center, point radii);

/// A rod with round ends, whose radius goes from `from_radius` to `to_radius`.
void shaded_limb(canvas *c, shading f, point from, float from_radius, point to, float to_radius);

/// A chain of limbs through `count` points, tapering evenly.
void shaded_rod(canvas *c, shading f, const point *path, int count, float first, float last);

/// A surface of revolution about x = `axis`. `profile` holds (radius, y), from the top.
void shaded_lathe(canvas *c, shading f, float axis, const point *profile, int count);

/// A flat polygon, whose edge is rounded over `bevel` texels.
void shaded_plate(canvas *c, shading f, const point *corners, int count, float bevel);

/// A hoop of wire that is `thickness` in radius, along an ellipse.
void shaded_hoop(canvas *c, shading f, point center, point radii, float thickness);

/// An array of points and its length: shaded_plate(c, f, POINTS({0, 0}, {4, 0}, ...), 1).
#define POINTS(...)                                                                                \
    (const point[]){__VA_ARGS__}, (int)(sizeof((const point[]){__VA_ARGS__}) / sizeof(point))

#endif
