// Follows the rays of a slab from front to back, a wedge at a time. At each edge some rows of the
// wedge's clip window get a surface and leave the window. The wedge ends when its window is shut.
// So every pixel gets exactly one opaque surface, and no crack can open between two.
#pragma once

#include "render/heights/blend_list.h"
#include "render/heights/edge_extend.h"
#include "render/heights/visplane.h"

// Rays may pass both through a room and over its roof, and then the window divides. The smaller
// part takes the next clip window and is followed first. So each has at most half the pixels of
// the one before it, and these are enough for any scene.
enum { CLIP_WINDOWS = 25 };

// A wedge waits either with a clip window or with at least a column that none above it has.
enum { MAX_WEDGES = CLIP_WINDOWS + SLAB_COLUMNS };

typedef struct waiting_wedge {
    wedge wedge;
    bool is_cast;
    edge edge; // then: the one that its leftmost column meets
} waiting_wedge;

typedef struct tracer {
    const view *view;
    const kernel *kernel;
    int32_t origin;       // the slab's first column in the frame
    bool has_sprites;     // so stretches are listed
    bool has_depths;      // the frame has a depth buffer
    fixed highest_sprite; // no sprite that is listed by its cell is higher
    strip_queue *lintels; // these three are NULL once the opaque surfaces are drawn
    strip_queue *strips;
    visplane_set *planes;
    blend_list *blends;
    clip_window windows[CLIP_WINDOWS];
    int32_t wedge_count;
    waiting_wedge wedges[MAX_WEDGES]; // a stack
} tracer;

void tracer_run(tracer *t, const camera *c, column_range columns);

// Lets a wedge go on from its cell, if its window is still open. One that is above everything ends.
void tracer_push(tracer *t, const wedge *given);

// Gives all that is left of a wedge's window to the background.
void tracer_show_background(tracer *t, const wedge *w);

static inline region tracer_window(const tracer *t, const wedge *w) {
    const clip_window *rows = &t->windows[w->window];
    return (region){w->columns, &rows->top[w->columns.left], &rows->bottom[w->columns.left]};
}
