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
    EDGES_WALL,   ///< x wraps round. Reading stops at the first and last rows.
    EDGES_FLOOR,  ///< x and y both wrap round.
    EDGES_SPRITE, ///< Nothing: it reads as clear.
} edges;

/// One frame of a picture.
typedef struct {
    int width, height;
    edges edges;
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
bool canvas_create(canvas *c, int width, int height, edges beyond);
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
} cursor;

cursor cursor_start(rect area);
bool cursor_is_inside(const cursor *t);
void cursor_advance(cursor *t);

#define FOR_EACH_TEXEL(t, area)                                                                    \
    for (cursor t = cursor_start(area); cursor_is_inside(&(t)); cursor_advance(&(t)))

#endif
