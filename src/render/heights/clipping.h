// The steps that a wedge can take at an edge. Each takes some rows off the top or the bottom of its
// clip window, at the row of some height, and gives them to a surface.
#pragma once

#include "render/heights/tracer.h"

// A wedge at an edge.
typedef struct crossing {
    tracer *tracer;
    wedge *wedge;
    const edge *edge;
    edge_scale scale;
} crossing;

// These show the floor, or the ceiling, that the wedge has passed on its way to the edge.
void clip_floor(const crossing *k);
void clip_ceiling(const crossing *k);

// These show an opaque face: in all of the window below its `high`, or above its `low`.
void clip_face_below(const crossing *k, const vertical_face *f);
void clip_face_above(const crossing *k, const vertical_face *f);

// Lists a face that can be seen through, and leaves the window as it is.
void clip_blended_face(const crossing *k, const vertical_face *f);

// These show an opaque face, or one colour, in all that is left of the window.
void clip_face_rest(const crossing *k, const vertical_face *f);
void clip_color(const crossing *k, uint32_t color);

typedef enum division { ALL_BELOW, ALL_ABOVE, DIVIDED } division;

// If the window has rows on both sides of a height, those above it go to a copy of the wedge.
division clip_divide(const crossing *k, int32_t height, wedge *above);
