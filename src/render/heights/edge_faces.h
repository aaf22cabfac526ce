// What every kind of crossing needs: the faces at an edge, and the spaces on both sides of it.
#pragma once

#include "render/heights/clipping.h"
#include "render/visibility/wall_hit.h"

// The cell that an edge belongs to.
typedef struct next_cell {
    cell at;
    const tile *tile;
    cell_heights profile;
} next_cell;

static inline const view *view_of(const crossing *k) {
    return k->tracer->view;
}

// A sprite, an item or an enemy stands on the floor round it, so its riser is like that floor's.
static inline const tile *tile_with_faces(const cub_scene *scene, const next_cell *n) {
    return tile_is_clear(n->tile) && !n->tile->side.frames ? scene_ground(scene, n->at) : n->tile;
}

static inline vertical_face face_between(const crossing *k, const next_cell *n, int32_t low,
                                         int32_t high) {
    const tile *t = tile_with_faces(view_of(k)->scene, n);
    const hit *h = &k->edge->hit;
    return (vertical_face){
        animation_frame(&t->faces[face_seen(&k->wedge->leg.camera, h->toward)], view_of(k)->tick),
        *h,
        k->edge->extra,
        k->scale,
        low,
        high,
        .is_panel = k->edge->kind == EDGE_PANEL,
        // Of what stands in a cell or across it, only its own image glows.
        .glows = t->glows && (t->kind == TILE_FLOOR || tile_is_wall(t) || t->secret),
    };
}

// The same with another texture, whose lower edge is at `low`.
static inline vertical_face inset_between(const crossing *k, const next_cell *n,
                                          const texture *shown, int32_t low, int32_t high) {
    vertical_face f = face_between(k, n, low, high);
    f.texture = shown;
    f.anchor = low;
    f.glows = n->tile->glows;
    return f;
}

// The open space before the edge. The wedge's own may have lost a limit that it cannot meet.
static inline open_space space_before(const crossing *k) {
    const cell c = hit_front(&k->edge->hit);
    const cell_heights p = cell_profile(view_of(k), scene_tile(view_of(k)->scene, c.x, c.y), c);
    return k->edge->is_from_over ? (open_space){p.top, HEIGHT_SKY, true}
                                 : (open_space){p.floor, p.ceiling, false};
}

static inline void go_on(const crossing *k, wedge *w, cell into, open_space space) {
    w->cells = edge_cells(k->edge, into);
    w->space = space;
    w->entry = k->scale;
    w->is_past_panel = k->edge->kind == EDGE_PANEL;
    tracer_push(k->tracer, w);
}
