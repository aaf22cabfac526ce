#include "game/exploration.h"

#include "game/seen_marks.h"
#include "world/crossing.h"
#include "world/dda.h"
#include "world/door_geometry.h"

// The fan is a quarter turn wide, and has this many rays on each side of the middle one.
enum { RAYS_A_SIDE = EXPLORATION_RANGE + 2 };
enum { MAX_PORTAL_HOPS = 2, MAX_WAITING_RAYS = 4, SEE_THROUGH_OPENING = CELL / 4 };

// A ray stands for all the lines of sight above and below one line on the map. Those that nothing
// has stopped rise by between `lowest` and `highest` over its whole length.
typedef struct sight_ray {
    dda path;
    fixed eye_height;
    fixed lowest, highest;
    height_range space; // that it is passing through
    uint32_t hops;      // through portals
} sight_ray;

// Where a ray meets a building from outside, some of its lines go in and some pass over the roof.
typedef struct ray_stack {
    sight_ray rays[MAX_WAITING_RAYS];
    size_t count;
} ray_stack;

static fixed height_at(const sight_ray *r, fixed rise, fixed fraction) {
    return r->eye_height + rise * fraction / CELL;
}

// Narrows the ray to the lines that pass through an opening. False if there are none.
static bool pass_opening(sight_ray *r, height_range opening, fixed fraction) {
    fraction = MAX(fraction, CELL / 1000);
    r->lowest = MAX(r->lowest, (opening.floor - r->eye_height) * CELL / fraction);
    r->highest = MIN(r->highest, (opening.ceiling - r->eye_height) * CELL / fraction);
    return r->lowest < r->highest;
}

static bool enter_space(sight_ray *r, height_range space) {
    const height_range left = r->space;
    r->space = space;
    return (space.floor == left.floor && space.ceiling == left.ceiling) ||
           pass_opening(r, range_intersect(left, space), r->path.enter);
}

// Above the highest part of the scene there is nothing to see.
static bool pass_over(const world *w, sight_ray *r, fixed top) {
    return top < r->space.ceiling && enter_space(r, (height_range){top, HEIGHT_SKY}) &&
           height_at(r, MAX(r->lowest, 0), r->path.enter) <=
               MAX(w->scene->distance_field.highest + CELL, r->eye_height);
}

static bool is_opaque_door(const world *w, cell c, const tile *t) {
    return t->kind == TILE_DOOR && !t->bars && world_door_opening(w, c) < SEE_THROUGH_OPENING;
}

// Finds where the path crosses the door or the window of its cell. False if it misses.
static bool meets_panel(const world *w, const dda *path, fixed *fraction) {
    const door_geometry panel = door_geometry_at(w->scene, path->cell);
    *fraction = panel.runs_east ? dda_fraction_at(path->from.y, path->delta.y, panel.center.y)
                                : dda_fraction_at(path->from.x, path->delta.x, panel.center.x);
    return *fraction >= path->enter && *fraction <= dda_leave(path);
}

// Above a panel there is wall, unless there is sky.
static bool pass_panel(const world *w, sight_ray *r, const tile *t) {
    fixed fraction;
    if (!meets_panel(w, &r->path, &fraction)) {
        return true;
    }
    const fixed top = r->space.floor + OPENING_HEIGHT;
    const height_range opening = {is_opaque_door(w, r->path.cell, t) ? top : r->space.floor,
                                  r->space.ceiling == HEIGHT_SKY ? HEIGHT_SKY : top};
    return pass_opening(r, opening, fraction);
}

// Whether the ray would meet someone who stood in its cell.
static bool shows_floor(const sight_ray *r) {
    const fixed fraction = r->lowest < 0 ? dda_leave(&r->path) : r->path.enter;
    return height_at(r, r->lowest, fraction) <= r->space.floor + STANDING_HEIGHT;
}

// These two mark the ray's cell if it shows, and return whether the ray goes on.
static bool cross_flat_cell(cub_game *game, const world *w, const dda *path, const tile *t) {
    if (t->kind != TILE_VOID) {
        seen_marks_add(game, path->cell);
    }
    fixed fraction;
    return tile_is_walkable(t) &&
           !(is_opaque_door(w, path->cell, t) && (t->secret || meets_panel(w, path, &fraction)));
}

// Here a wall is marked only with the floors beside it.
static bool cross_cell(cub_game *game, const world *w, sight_ray *r, const tile *t,
                       ray_stack *waiting) {
    const cell c = r->path.cell;
    const cell_heights h = scene_heights(w->scene, c);
    if (t->kind == TILE_VOID) {
        return enter_space(r, (height_range){-HEIGHT_SKY, HEIGHT_SKY});
    }
    if (!tile_is_walkable(t)) {
        return pass_over(w, r, h.top);
    }
    if (t->secret && is_opaque_door(w, c, t)) {
        return pass_over(w, r, h.ceiling == HEIGHT_SKY ? h.floor + OPENING_HEIGHT : h.top);
    }
    if (h.top < r->space.ceiling && waiting->count < MAX_WAITING_RAYS) {
        waiting->rays[waiting->count] = *r;
        waiting->count += pass_over(w, &waiting->rays[waiting->count], h.top);
    }
    const height_range room = world_range(w, c);
    const bool meets_riser =
        room.floor > r->space.floor && height_at(r, r->lowest, r->path.enter) <= room.floor;
    const bool enters = enter_space(r, room);
    if (meets_riser || (enters && !journal_has_seen(game, c) && shows_floor(r))) {
        seen_marks_add(game, c);
    }
    return enters && (!tile_has_panel(t) || pass_panel(w, r, t));
}

// The ray goes on from the other portal, as if the eye stood behind that. If none of its lines
// can pass, it is left to meet a wall.
static void pass_portal(const world *w, sight_ray *r, const portal *entrance) {
    const fixed floor = world_floor(w, portal_front(entrance));
    sight_ray through = *r;
    if (r->hops == MAX_PORTAL_HOPS || r->path.face != entrance->open ||
        !enter_space(&through, (height_range){floor, floor + portal_height(w, entrance)})) {
        return;
    }
    *r = through;
    r->hops++;
    const portal_transform t = portal_transform_of(w, entrance, 0);
    const fixed enter = r->path.enter;
    r->path = dda_begin(portal_front(portal_exit(w->scene, entrance)),
                        portal_carry(&t, r->path.from), portal_turn(&t, r->path.delta));
    r->path.enter = enter;
    r->eye_height += t.rise;
    r->space = (height_range){r->space.floor + t.rise, r->space.ceiling + t.rise};
}

static void follow(cub_game *game, const world *w, sight_ray r, ray_stack *waiting) {
    bool goes_on = true;
    while (goes_on && dda_step(&r.path) &&
           grid_contains(&w->scene->grid, r.path.cell.x, r.path.cell.y)) {
        const portal *entrance = portal_at(w->scene, r.path.cell);
        if (entrance) {
            pass_portal(w, &r, entrance);
        }
        const tile *t = scene_tile(w->scene, r.path.cell.x, r.path.cell.y);
        goes_on = w->scene->heights ? cross_cell(game, w, &r, t, waiting)
                                    : cross_flat_cell(game, w, &r.path, t);
    }
}

static void cast(cub_game *game, const world *w, vec2 delta) {
    const stance *eye = &game->state->player.now;
    const cell first = vec2_cell(eye->at);
    ray_stack waiting;
    waiting.rays[0] = (sight_ray){dda_begin(first, eye->at, delta),
                                  eye->eye_height,
                                  -HEIGHT_SKY,
                                  HEIGHT_SKY,
                                  world_range(w, first),
                                  .hops = 0};
    for (waiting.count = 1; waiting.count > 0;) {
        waiting.count--;
        follow(game, w, waiting.rays[waiting.count], &waiting);
    }
}

void exploration_update(cub_game *game) {
    const world w = game_world(game);
    const stance *eye = &game->state->player.now;
    seen_marks_add(game, vec2_cell(eye->at));

    const fixed farthest = EXPLORATION_RANGE * (fixed)CELL;
    const fixed fog_distance = game->scene->fog.distance;
    const vec2 ahead =
        vec2_from_heading(eye->heading, fog_distance > 0 ? MIN(fog_distance, farthest) : farthest);
    const vec2 right = {-ahead.y, ahead.x};
    for (int32_t i = -RAYS_A_SIDE; i <= RAYS_A_SIDE; i++) {
        cast(game, &w, vec2_add(ahead, vec2_scale(right, i, RAYS_A_SIDE)));
    }
    // What is within a step is known without looking, so walking backwards leaves a trail too.
    for (int32_t i = 0; i < 9; i++) {
        cast(game, &w, (vec2){(i % 3 - 1) * (fixed)CELL, (i / 3 - 1) * (fixed)CELL});
    }
}
