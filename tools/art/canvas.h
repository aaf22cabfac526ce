// The surface that painters work on. It holds materials and relief, not colours: the light turns
// relief into tone, and only the writer looks in the palette. x runs right and y runs down.
#ifndef ART_CANVAS_H
#define ART_CANVAS_H

#include "palette.h"

#include <stdbool.h>

/// The texels along one side of a map's cell.
enum { CANVAS_SIZE = 128 };

typedef struct {
    ramp material; ///< RAMP_CLEAR where there is nothing.
    float tone;    ///< In steps along the ramp; rounded only when the file is written.
    float height;  ///< In texels, towards the viewer.
} texel;

/// What lies past the edges.
typedef enum {
    WRAP_X,    ///< x wraps round. Reading stops at the first and last rows.
    WRAP_XY,   ///< x and y both wrap round.
    WRAP_NONE, ///< Nothing: it reads as clear.
} wrap_mode;

/// One frame of a picture.
typedef struct {
    int width, height;
    wrap_mode wrap_mode;
    int frame, frames;
    int stride; ///< Texels from one row to the next, since frames stand side by side.
    texel *texels;
} canvas;

typedef struct {
    int x, y, width, height;
} rect;

typedef struct {
    float x, y;
} point;

/// Makes a clear canvas, or returns false if there is no memory.
bool canvas_create(canvas *c, int width, int height, wrap_mode mode);
void canvas_destroy(canvas *c);

/// One of the `frames` equal parts of `strip`, whose texels it shares.
canvas canvas_frame(const canvas *strip, int frame, int frames);

/// How far the frame is through its animation, from 0 up to 1.
float canvas_phase(const canvas *c);

rect canvas_area(const canvas *c);

/// These take any position, so whatever is painted across an edge that wraps will tile.
texel canvas_get(const canvas *c, int x, int y);
void canvas_set(canvas *c, int x, int y, texel value);
bool canvas_is_clear(const canvas *c, int x, int y);

/// Adds to the tone and the height of what is already there.
void canvas_adjust(canvas *c, int x, int y, float tone, float height);

void canvas_fill(canvas *c, rect area, texel value);

/// A place on a walk through a rectangle, row by row.
typedef struct {
    int x, y;
    point at; ///< The texel's centre.
    rect area;
} texel_iterator;

texel_iterator texel_iterator_start(rect area);
bool texel_iterator_valid(const texel_iterator *t);
void texel_iterator_advance(texel_iterator *t);

#define FOR_EACH_TEXEL(t, area)                                                                    \
    for (texel_iterator t = texel_iterator_start(area); texel_iterator_valid(&(t));                \
         texel_iterator_advance(&(t)))

#endif
