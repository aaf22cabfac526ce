#include "world/trace_3d.h"

#include <stdlib.h>

#include "world/dda.h"
#include "world/door_geometry.h"

// A part of the line that is short enough for the DDA, and passes no portal.
typedef struct segment {
    dda dda;
    fixed z, rise; // at its start, and from there to its end
} segment;

// Where a segment stops in the DDA's current cell.
typedef struct contact {
    hit_kind kind;
    face face;
    fixed fraction;
    fixed plane; // the surface's x, y or z, whichever is the same all over it
} contact;

static const contact no_contact = {HIT_NOTHING, FACE_COUNT, CELL, 0};

static fixed height_at(const segment *s, fixed fraction) {
    return s->z + s->rise * fraction / CELL;
}

static bool faces_along_x(face f) {
    return f == FACE_WEST || f == FACE_EAST;
}

static contact contact_on_entry(const segment *s, hit_kind kind) {
    const dda *d = &s->dda;
    const int32_t grid_line = faces_along_x(d->face) ? d->cell.x + (d->face == FACE_EAST)
                                                     : d->cell.y + (d->face == FACE_SOUTH);
    return (contact){kind, d->face, d->enter,
                     d->face == FACE_COUNT ? s->z : grid_line * (fixed)CELL};
}

static contact contact_at_height(const segment *s, hit_kind kind, fixed z) {
    return (contact){kind, FACE_COUNT, dda_fraction_at(s->z, s->rise, z), z};
}

// With what is solid from `top` down: on its side, or else from above.
static contact block_contact(const segment *s, hit_kind side, fixed top) {
    if (height_at(s, s->dda.enter) < top) {
        return contact_on_entry(s, side);
    }
    return height_at(s, dda_leave(&s->dda)) < top ? contact_at_height(s, HIT_FLOOR, top)
                                                  : no_contact;
}

static contact earlier(contact a, contact b) {
    return b.kind != HIT_NOTHING && (a.kind == HIT_NOTHING || b.fraction < a.fraction) ? b : a;
}

// `point` is on the plane of the panel, with its height counted from the floor.
static hit_kind panel_kind(const world *w, cell c, const door_geometry *door, vec3 point,
                           trace_mask stops_at) {
    const tile *t = scene_tile(w->scene, c.x, c.y);
    const cell_heights h = scene_heights(w->scene, c);
    if (point.z > OPENING_HEIGHT) {
        return h.ceiling == HEIGHT_SKY ? HIT_NOTHING : HIT_WALL;
    }
    if (t->kind == TILE_WINDOW) {
        return stops_at & TRACE_SPRITES ? HIT_SPRITE : HIT_NOTHING;
    }
    const fixed opening = world_door_opening(w, c);
    const fixed height = MIN(h.ceiling - h.floor, OPENING_HEIGHT);
    const bool covers = door->motion == DOOR_RISES
                            ? point.z >= opening * height / CELL
                            : door_panel_covers(door, opening, vec3_xy(point));
    return covers && stops_at & TRACE_DOORS && !t->bars ? HIT_DOOR : HIT_NOTHING;
}

static contact panel_contact(const world *w, const segment *s, trace_mask stops_at) {
    const dda *d = &s->dda;
    const door_geometry door = door_geometry_at(w->scene, d->cell);
    const cell_heights h = scene_heights(w->scene, d->cell);
    if (door.fills_cell) {
        const fixed top = h.ceiling == HEIGHT_SKY ? h.floor + OPENING_HEIGHT : h.ceiling;
        return stops_at & TRACE_DOORS && !world_door_lets_pass(w, d->cell)
                   ? block_contact(s, HIT_DOOR, top)
                   : no_contact;
    }
    const fixed fraction = door.runs_east ? dda_fraction_at(d->from.y, d->delta.y, door.center.y)
                                          : dda_fraction_at(d->from.x, d->delta.x, door.center.x);
    if (fraction < d->enter || fraction > dda_leave(d) || fraction == CELL) {
        return no_contact;
    }
    const vec3 point = vec3_at(vec2_add(d->from, vec2_scale(d->delta, fraction, CELL)),
                               height_at(s, fraction) - h.floor);
    const face side = door.runs_east ? (d->delta.y > 0 ? FACE_NORTH : FACE_SOUTH)
                                     : (d->delta.x > 0 ? FACE_WEST : FACE_EAST);
    return (contact){panel_kind(w, d->cell, &door, point, stops_at), side, fraction,
                     door.runs_east ? door.center.y : door.center.x};
}

static contact cell_contact(const world *w, const segment *s, trace_mask stops_at) {
    const cell c = s->dda.cell;
    const tile *t = scene_tile(w->scene, c.x, c.y);
    const cell_heights h = scene_heights(w->scene, c);
    if (t->kind == TILE_VOID && w->scene->heights) {
        return no_contact;
    }
    if (!tile_is_walkable(t) || height_at(s, s->dda.enter) > h.ceiling) {
        return block_contact(s, HIT_WALL, h.top);
    }
    contact first = block_contact(s, HIT_WALL, world_floor(w, c));
    if (first.kind == HIT_NOTHING && h.ceiling != HEIGHT_SKY &&
        height_at(s, dda_leave(&s->dda)) > h.ceiling) {
        first = contact_at_height(s, HIT_CEILING, h.ceiling);
    }
    if (tile_has_panel(t)) {
        return earlier(first, panel_contact(w, s, stops_at));
    }
    if (t->solid && stops_at & TRACE_SPRITES) {
        return earlier(first, block_contact(s, HIT_SPRITE, h.floor + MAX(t->lift + t->size, CELL)));
    }
    return first;
}

static bool is_on_map(const world *w, cell c) {
    return grid_contains(&w->scene->grid, c.x, c.y);
}

// Leaves the DDA in the cell where the segment stops, ends or leaves the map.
static contact march(const world *w, segment *s, trace_mask stops_at) {
    do {
        const contact c = cell_contact(w, s, stops_at);
        if (c.kind != HIT_NOTHING) {
            return c;
        }
        if (!is_on_map(w, s->dda.cell)) {
            return contact_on_entry(s, HIT_NOTHING);
        }
    } while (dda_step(&s->dda));
    return no_contact;
}

// The fraction is rounded, so the point is found from the surface, and lies exactly on it.
static vec3 contact_point(const segment *s, contact c) {
    const vec3 from = vec3_at(s->dda.from, s->z);
    const vec3 delta = vec3_at(s->dda.delta, s->rise);
    const fixed across = faces_along_x(c.face) ? delta.x : delta.y;
    if (c.face != FACE_COUNT && across != 0) {
        const fixed start = faces_along_x(c.face) ? from.x : from.y;
        return vec3_add(from, vec3_scale(delta, c.plane - start, across));
    }
    const vec3 point = vec3_add(from, vec3_scale(delta, c.fraction, CELL));
    return c.kind == HIT_NOTHING ? point : vec3_at(vec3_xy(point), c.plane);
}

// The portal whose opening the hit is in, or NULL.
static const portal *portal_hit(const world *w, const trace_3d_hit *hit) {
    const portal *p = hit->kind == HIT_WALL ? portal_at(w->scene, hit->cell) : NULL;
    if (!p || p->open != hit->face) {
        return NULL;
    }
    const fixed height = hit->point.z - world_floor(w, portal_front(p));
    return height >= 0 && height <= portal_height(w, p) ? p : NULL;
}

// Takes the line from `hit` by as much of `rest` as one segment may have, and returns what is left.
static vec3 advance(const world *w, trace_3d_hit *hit, vec3 rest, trace_mask stops_at) {
    const fixed longest_axis = MAX(MAX(llabs(rest.x), llabs(rest.y)), llabs(rest.z));
    const vec3 delta = vec3_scale(rest, 1, 1 + (longest_axis - 1) / TRACE_LONGEST_SEGMENT);
    segment s = {dda_begin(hit->cell, vec3_xy(hit->point), vec3_xy(delta)), hit->point.z, delta.z};
    const contact c = march(w, &s, stops_at);
    const vec3 done = vec3_subtract(contact_point(&s, c), hit->point);
    hit->kind = c.kind;
    hit->cell = s.dda.cell;
    hit->face = c.kind == HIT_NOTHING ? FACE_COUNT : c.face;
    hit->point = vec3_add(hit->point, done);
    hit->distance += vec3_length(done);
    hit->left_map = !is_on_map(w, hit->cell);
    return vec3_subtract(rest, done);
}

trace_3d_hit world_trace_3d(const world *w, vec3 from, vec3 to, trace_mask stops_at) {
    trace_3d_hit hit = {HIT_NOTHING, vec2_cell(vec3_xy(from)), FACE_COUNT, from, .distance = 0};
    vec3 rest = vec3_subtract(to, from);
    do {
        rest = advance(w, &hit, rest, stops_at);
        const portal *entry = stops_at & TRACE_PORTALS ? NULL : portal_hit(w, &hit);
        if (entry && hit.portals < TRACE_MAX_PORTALS) {
            const portal_transform t = portal_transform_of(w, entry, 0);
            hit = (trace_3d_hit){
                HIT_NOTHING,
                portal_front(portal_exit(w->scene, entry)),
                FACE_COUNT,
                vec3_at(portal_carry_through(w, entry, vec3_xy(hit.point)), hit.point.z + t.rise),
                hit.distance,
                hit.portals + 1,
                .carried = portal_compose(&hit.carried, &t)};
            rest = vec3_at(portal_turn(&t, vec3_xy(rest)), rest.z);
        }
    } while (hit.kind == HIT_NOTHING && !hit.left_map && (rest.x || rest.y || rest.z));
    return hit;
}
