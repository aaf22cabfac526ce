// The surface that painters work on. It holds materials and relief, not colours: the light turns
// relief into tone, and only the writer looks in the palette. x runs right and y runs down.
#ifndef ART_CANVAS_H
#define ART_CANVAS_H

#include "palette.h"

enum { CANVAS_SIZE = 128 };

typedef struct {
    ramp material;
    float tone;   ///< In steps along the ramp; rounded only when the file is written.
    float height; ///< In texels, towards the viewer.
} texel;

typedef struct {
    texel texels[CANVAS_SIZE][CANVAS_SIZE];
} canvas;

typedef struct {
    int x, y, width, height;
} rect;

/// Reads any position: x wraps round, and y stops at the first and last rows.
texel canvas_get(const canvas *c, int x, int y);

/// Writes any position: x wraps round, so whatever is painted tiles, and y is clipped.
void canvas_set(canvas *c, int x, int y, texel value);

/// Adds to the tone and the height of what is already there.
void canvas_adjust(canvas *c, int x, int y, float tone, float height);

void canvas_fill(canvas *c, rect area, texel value);

#endif
