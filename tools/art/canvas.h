// The image being painted. Each texel has a material, a tone and a height, but no colour: lighting
// turns heights into tones, and the file writer looks up the colours. x runs right and y down.
#ifndef ART_CANVAS_H
#define ART_CANVAS_H

#include "palette.h"

#include <stdbool.h>

/// The width and height of a wall or floor texture, in texels.
enum { CANVAS_SIZE = 128 };

typedef struct {
    ramp material; ///< RAMP_CLEAR where there is nothing.
    float tone;    ///< In steps along the ramp; rounded only when the file is written.
    float height;  ///< In texels, towards the viewer.
} texel;

/// What a coordinate outside the canvas refers to.
typedef enum {
    WRAP_X,    ///< For walls: x wraps, and y is clamped when reading.
    WRAP_XY,   ///< For floors: x and y both wrap.
    WRAP_NONE, ///< For sprites: texels outside are transparent.
} wrap_mode;

/// One frame of an image.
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

/// Makes a transparent canvas, or returns false if there is no memory.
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

/// Visits each texel of a rectangle, row by row.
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
