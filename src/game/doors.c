#include "game/doors.h"

#include "base/macros.h"

enum { SPEED = CELL / 40 };

bool doors_create(doors *all, arena *storage, const cub_scene *scene) {
    const size_t count = scene->doors.count;
    *all = (doors){
        .scene = scene,
        .openings = arena_alloc(storage, count, sizeof *all->openings),
        .states = arena_alloc(storage, count, sizeof *all->states),
        .busy = arena_alloc(storage, count, sizeof *all->busy),
    };
    all->world = (world){scene, all->openings};
    return all->openings && all->states && all->busy;
}

void doors_reset(doors *all) {
    memset(all->openings, 0, all->scene->doors.count * sizeof *all->openings);
    memset(all->states, 0, all->scene->doors.count * sizeof *all->states);
    all->busy_count = 0;
}

static uint32_t index_of(const doors *all, cell c) {
    return cell_list_find(&all->scene->doors, c.x, c.y);
}

fixed doors_opening(const doors *all, cell c) {
    return all->openings[index_of(all, c)].now;
}

bool doors_was_opened(const doors *all, cell c) {
    return all->states[index_of(all, c)].was_opened;
}

bool doors_let_pass(const doors *all, cell c) {
    return world_door_lets_pass(&all->world, c);
}

bool doors_want_open(const doors *all, cell c) {
    return all->states[index_of(all, c)].wants_open;
}

static void command(doors *all, cell c, bool open) {
    const uint32_t index = index_of(all, c);
    if (!all->states[index].is_busy) {
        all->busy[all->busy_count++] = index;
    }
    const uint32_t ticks = ticks_in(scene_tile(all->scene, c.x, c.y)->door.wait);
    // One tick more, since this one counts too.
    all->states[index] = (door){open, true, true, ticks > 0 ? ticks + 1 : 0};
}

void doors_open(doors *all, cell c) {
    command(all, c, true);
}

void doors_open_at_once(doors *all, cell c) {
    command(all, c, true);
    all->openings[index_of(all, c)] = (door_opening){CELL, CELL};
}

void doors_shut(doors *all, cell c) {
    command(all, c, false);
}

// Returns false once the door has come to rest.
static bool advance(door *d, door_opening *o) {
    if (d->wants_open && o->now == CELL && d->ticks_left > 0 && --d->ticks_left == 0) {
        d->wants_open = false;
    }
    o->before = o->now;
    o->now = d->wants_open ? MIN(o->now + SPEED, CELL) : MAX(o->now - SPEED, 0);
    return o->now != o->before || (d->wants_open && d->ticks_left > 0);
}

void doors_advance(doors *all) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < all->busy_count; i++) {
        const uint32_t index = all->busy[i];
        door *d = &all->states[index];
        d->is_busy = advance(d, &all->openings[index]);
        all->busy[kept] = index;
        kept += d->is_busy;
    }
    all->busy_count = kept;
}

void doors_hold_open(doors *all, vec2 at) {
    const cell corner = vec2_cell(vec2_add(at, (vec2){CELL / 2, CELL / 2}));
    for (int32_t i = 0; i < 4 && all->scene->doors.count > 0; i++) {
        const cell c = {corner.x - i % 2, corner.y - i / 2};
        const vec2 nearest = {CLAMP(at.x, c.x * (fixed)CELL, (c.x + 1) * (fixed)CELL),
                              CLAMP(at.y, c.y * (fixed)CELL, (c.y + 1) * (fixed)CELL)};
        if (scene_tile(all->scene, c.x, c.y)->kind == TILE_DOOR &&
            vec2_is_within(at, nearest, BODY_RADIUS - 1) && doors_let_pass(all, c)) {
            doors_open(all, c);
        }
    }
}
