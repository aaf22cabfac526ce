// Shapes as distances. Each function gives the inset of the texel at (x, y): how far its centre
// lies inside the outline, negative outside. One number then serves for filling, bevelling and
// chipping, and fminf of two insets is where both shapes overlap.
#ifndef ART_SHAPE_H
#define ART_SHAPE_H

#include "canvas.h"

typedef struct {
    float x, y;
} point;

/// The way from `origin` to the centre of a texel.
point shape_offset(point origin, int x, int y);

/// A box whose corners are rounded to `radius`.
float shape_box(rect box, float radius, int x, int y);

float shape_disc(point center, float radius, int x, int y);

/// A square standing on a corner, which is `radius` from its centre.
float shape_diamond(point center, float radius, int x, int y);

#endif
