#include "world/trace.h"

#include <stdlib.h>

#include "world/dda.h"
#include "world/door_geometry.h"

// Where a segment stops in the DDA's current cell.
typedef struct contact {
    hit_kind kind;
    face face;
    fixed fraction;
    bool is_panel; // it is across the middle of the cell, and not on a side
} contact;

static const contact no_contact = {HIT_NOTHING, FACE_COUNT, CELL, false};

static contact contact_on_entry(const dda *d, hit_kind kind) {
    return (contact){kind, d->face, d->enter, false};
}

static contact door_contact(const world *w, dda d, fixed lag) {
    const door_geometry door = door_geometry_at(w->scene, d.cell);
    if (door.fills_cell) {
        const bool is_open = world_door_opening_with_lag(w, d.cell, lag) >= DOOR_PASSABLE_OPENING;
        return is_open ? no_contact : contact_on_entry(&d, HIT_DOOR);
    }
    const fixed fraction = door.runs_east ? dda_fraction_at(d.from.y, d.delta.y, door.center.y)
                                          : dda_fraction_at(d.from.x, d.delta.x, door.center.x);
    if (fraction < d.enter || fraction > dda_leave(&d) || fraction == CELL ||
        !door_panel_covers(&door, world_door_opening_with_lag(w, d.cell, lag),
                           vec2_add(d.from, vec2_scale(d.delta, fraction, CELL)))) {
        return no_contact;
    }
    const face side = door.runs_east ? (d.delta.y > 0 ? FACE_NORTH : FACE_SOUTH)
                                     : (d.delta.x > 0 ? FACE_WEST : FACE_EAST);
    return (contact){HIT_DOOR, side, fraction, true};
}

// Leaves the DDA in the cell where the segment stops or ends.
static inline contact march(const world *w, dda *d, trace_mask stops_at, fixed lag) {
    do {
        const tile *t = scene_tile(w->scene, d->cell.x, d->cell.y);
        if (!tile_is_walkable(t)) {
            return contact_on_entry(d, HIT_WALL);
        }
        if (t->kind == TILE_DOOR && stops_at & TRACE_DOORS && !t->bars) {
            const contact c = door_contact(w, *d, lag);
            if (c.kind != HIT_NOTHING) {
                return c;
            }
        } else if (stops_at & TRACE_SPRITES && t->solid) {
            return contact_on_entry(d, HIT_SPRITE);
        }
    } while (dda_step(d));
    return no_contact;
}

fixed trace_fraction_with_lag(const world *w, vec2 from, vec2 delta, fixed lag) {
    dda d = dda_begin(vec2_cell(from), from, delta);
    return march(w, &d, TRACE_DOORS, lag).fraction;
}

// The fraction is rounded, so the point is found from the surface, and lies exactly on it.
static vec2 contact_point(const dda *d, contact c) {
    if (c.face == FACE_COUNT) {
        return vec2_add(d->from, vec2_scale(d->delta, c.fraction, CELL));
    }
    const vec2 to_center = vec2_subtract(vec2_cell_center(d->cell), d->from);
    const fixed half = c.is_panel ? 0 : CELL / 2;
    const fixed offset = c.face == FACE_WEST || c.face == FACE_NORTH ? -half : half;
    return vec2_add(d->from, c.face == FACE_WEST || c.face == FACE_EAST
                                 ? vec2_scale(d->delta, to_center.x + offset, d->delta.x)
                                 : vec2_scale(d->delta, to_center.y + offset, d->delta.y));
}

// A long line is cut into segments. Each starts in the cell where the one before it ended, so a cut
// that falls on a grid line skips no cell.
trace_hit world_trace(const world *w, vec2 from, vec2 to, trace_mask stops_at) {
    const vec2 line = vec2_subtract(to, from);
    const fixed longer_axis = MAX(llabs(line.x), llabs(line.y));
    const fixed segments = 1 + (longer_axis - 1) / TRACE_LONGEST_SEGMENT;
    trace_hit hit = {HIT_NOTHING, vec2_cell(from), FACE_COUNT, from, 0};
    for (fixed i = 1; i <= segments && hit.kind == HIT_NOTHING; i++) {
        const vec2 end = vec2_add(from, vec2_scale(line, i, segments));
        dda d = dda_begin(hit.cell, hit.point, vec2_subtract(end, hit.point));
        const contact c = march(w, &d, stops_at, 0);
        const vec2 point = contact_point(&d, c);
        hit = (trace_hit){c.kind, d.cell, c.face, point,
                          hit.distance + vec2_length(vec2_subtract(point, hit.point))};
    }
    return hit;
}
