// Signed distance functions. Each gives the inset of the texel at (x, y): how far its centre
// lies inside the outline, negative outside. One number then serves for filling, bevelling and
// chipping, and fminf of two insets is where both shapes overlap.
#ifndef ART_DISTANCE_FUNCTIONS_H
#define ART_DISTANCE_FUNCTIONS_H

#include "canvas.h"

/// The vector from `origin` to the centre of a texel.
point shape_offset(point origin, int x, int y);

/// A box whose corners are rounded to `radius`.
float shape_box(rect box, float radius, int x, int y);

float shape_disc(point center, float radius, int x, int y);

/// A square standing on a corner, which is `radius` from its centre.
float shape_diamond(point center, float radius, int x, int y);

/// A stroke of no thickness, so the inset is never positive. Add a radius for a rod.
float shape_line(point from, point to, int x, int y);

/// Any outline that does not cross itself.
float shape_polygon(const point *corners, int count, int x, int y);

/// Close to the true inset near the outline, which is where it matters.
float shape_ellipse(point center, point radii, int x, int y);

float shape_length(point direction);

#endif
