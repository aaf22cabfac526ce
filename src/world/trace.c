#include "world/trace.h"

#include "base/macros.h"

enum { NEVER = 2 * CELL };

// The share of the line at which one of its coordinates is `wanted`.
static fixed share_at(fixed start, fixed length, fixed wanted) {
    return length == 0 ? NEVER : (wanted - start) * CELL / length;
}

// `along` is measured from the panel's west or north end.
static bool panel_covers(door_motion motion, fixed open, fixed along) {
    switch (motion) {
    case DOOR_SLIDES:
        return along <= CELL - open && open < CELL;
    case DOOR_RISES:
        return open <= CELL / 2;
    default:
        return (2 * along <= CELL - open || 2 * along >= CELL + open) && open < CELL;
    }
}

// The line is in the door's cell from the share `enter` to the share `leave`.
static fixed meet_door(const world *w, cell c, vec2 from, vec2 line, fixed enter, fixed leave) {
    const cub_scene *scene = w->scene;
    const tile *t = scene_tile(scene, c.x, c.y);
    if (t->secret) {
        return world_door_lets_pass(w, c) ? NEVER : enter;
    }
    const vec2 middle = vec2_cell_center(c);
    const bool runs_east = door_runs_east(&scene->grid, scene->tiles, c.x, c.y);
    const fixed share =
        runs_east ? share_at(from.y, line.y, middle.y) : share_at(from.x, line.x, middle.x);
    if (share < enter || share > leave) {
        return NEVER;
    }
    const vec2 off = vec2_subtract(vec2_add(from, vec2_scale(line, share, CELL)), middle);
    const fixed along = CELL / 2 + (runs_east ? off.x : off.y);
    return panel_covers(t->door.opens, world_door_opening(w, c), along) ? share : NEVER;
}

fixed trace(const world *w, vec2 from, vec2 line) {
    cell c = vec2_cell(from);
    for (fixed enter = 0; enter < CELL;) {
        const tile *t = scene_tile(w->scene, c.x, c.y);
        if (!tile_is_walkable(t)) {
            return enter;
        }
        const fixed across = share_at(from.x, line.x, (c.x + (line.x > 0)) * (fixed)CELL);
        const fixed down = share_at(from.y, line.y, (c.y + (line.y > 0)) * (fixed)CELL);
        const fixed leave = MIN(MIN(across, down), CELL);
        const fixed stop = t->kind == TILE_DOOR ? meet_door(w, c, from, line, enter, leave) : NEVER;
        if (stop != NEVER) {
            return stop;
        }
        // One axis at a time, so that no line slips between two walls that meet at a corner.
        if (across < down) {
            c.x += line.x > 0 ? 1 : -1;
        } else {
            c.y += line.y > 0 ? 1 : -1;
        }
        enter = leave;
    }
    return CELL;
}
