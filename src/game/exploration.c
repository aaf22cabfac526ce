#include "game/exploration.h"

#include "game/journal.h"
#include "world/crossing.h"
#include "world/dda.h"

// The fan is a quarter turn wide, and has this many rays on each side of the middle one.
enum { RAYS_A_SIDE = EXPLORATION_RANGE + 2 };
enum { MAX_PORTAL_HOPS = 2, SEE_THROUGH_OPENING = CELL / 4 };

// ---- Marking ------------------------------------------------------------------------------------

static const tile *tile_at(const cub_game *game, cell c) {
    return scene_tile(game->scene, c.x, c.y);
}

static bool is_open_floor(const tile *t) {
    return tile_is_walkable(t) && !tile_has_panel(t);
}

// A secret door is marked just when a wall would be, or the gap would give it away.
static void mark_with_walls(cub_game *game, cell c) {
    journal_mark_seen(game, c);
    for (int32_t i = 0; i < 9; i++) {
        const cell next = {c.x + i % 3 - 1, c.y + i / 3 - 1};
        const tile *t = tile_at(game, next);
        const bool shares_side = i % 2 == 1;
        if (tile_is_wall(t) || t->secret || (shares_side && tile_has_panel(t))) {
            journal_mark_seen(game, next);
        }
    }
}

// A floor that is unseen among seen ones, as in the thin shadow of a pillar.
static bool is_speckle(const cub_game *game, cell c) {
    if (!is_open_floor(tile_at(game, c)) || journal_has_seen(game, c)) {
        return false;
    }
    int32_t sides = 0;
    int32_t floors = 0;
    for (face side = 0; side < FACE_COUNT; side++) {
        const cell next = cell_beside(c, side);
        sides += journal_has_seen(game, next);
        floors += journal_has_seen(game, next) && is_open_floor(tile_at(game, next));
    }
    return sides >= 3 && floors >= 2;
}

// A speckle has at most one unseen side, so speckles form a chain that never branches.
static void fill_speckles(cub_game *game, cell c) {
    while (is_speckle(game, c)) {
        mark_with_walls(game, c);
        face side = 0;
        while (side < FACE_COUNT - 1 && journal_has_seen(game, cell_beside(c, side))) {
            side++;
        }
        c = cell_beside(c, side);
    }
}

static void mark(cub_game *game, cell c, const tile *t) {
    if (journal_has_seen(game, c)) {
        return;
    }
    if (!is_open_floor(t)) {
        journal_mark_seen(game, c);
        return;
    }
    mark_with_walls(game, c);
    for (int32_t i = 0; i < 9; i++) {
        fill_speckles(game, (cell){c.x + i % 3 - 1, c.y + i / 3 - 1});
    }
}

// ---- Rays ---------------------------------------------------------------------------------------

// A ray stands for all the lines of sight above and below one line on the map. Those that nothing
// has stopped rise by between `lowest` and `highest` over its whole length.
typedef struct sight_ray {
    dda path;
    fixed eye_height;
    fixed lowest, highest;
    height_range space; // that it is passing through
} sight_ray;

static fixed height_at(const sight_ray *r, fixed rise, fixed fraction) {
    return r->eye_height + rise * fraction / CELL;
}

// Narrows the ray to the lines that pass through an opening where it enters its cell. False if
// there are none, and then it is unchanged.
static bool pass_opening(sight_ray *r, height_range opening) {
    const fixed fraction = MAX(r->path.enter, CELL / 1000);
    const fixed lowest = MAX(r->lowest, (opening.floor - r->eye_height) * CELL / fraction);
    const fixed highest = MIN(r->highest, (opening.ceiling - r->eye_height) * CELL / fraction);
    if (lowest < highest) {
        r->lowest = lowest;
        r->highest = highest;
    }
    return lowest < highest;
}

static bool enter_space(sight_ray *r, height_range space) {
    if (space.floor == r->space.floor && space.ceiling == r->space.ceiling) {
        return true;
    }
    const bool passes = pass_opening(r, range_intersect(r->space, space));
    r->space = passes ? space : r->space;
    return passes;
}

static bool lets_sight_in(const world *w, cell c, const tile *t) {
    return tile_is_walkable(t) &&
           (t->kind != TILE_DOOR || t->bars || world_door_opening(w, c) >= SEE_THROUGH_OPENING);
}

// Whether the ray would meet someone who stood in its cell.
static bool shows_floor(const sight_ray *r, fixed floor) {
    const fixed enter = height_at(r, r->lowest, r->path.enter);
    const fixed leave = height_at(r, r->lowest, dda_leave(&r->path));
    return MIN(enter, leave) <= floor + STANDING_HEIGHT;
}

// These two mark the ray's cell if it shows, and return whether the ray goes on.
static bool cross_flat_cell(cub_game *game, const world *w, cell c, const tile *t) {
    if (t->kind != TILE_VOID) {
        mark(game, c, t);
    }
    return lets_sight_in(w, c, t);
}

static bool cross_cell(cub_game *game, const world *w, sight_ray *r, const tile *t) {
    const cell c = r->path.cell;
    if (t->kind == TILE_VOID) {
        return enter_space(r, (height_range){-HEIGHT_SKY, HEIGHT_SKY});
    }
    const fixed top = scene_heights(w->scene, c).top;
    if (tile_is_walkable(t) && !(t->secret && !lets_sight_in(w, c, t))) {
        height_range room = world_range(w, c);
        room.ceiling =
            tile_has_panel(t) ? MIN(room.ceiling, room.floor + OPENING_HEIGHT) : room.ceiling;
        const bool meets_riser =
            room.floor > r->space.floor && height_at(r, r->lowest, r->path.enter) <= room.floor;
        const bool enters = enter_space(r, room);
        if (meets_riser || (enters && !journal_has_seen(game, c) && shows_floor(r, room.floor))) {
            mark(game, c, t);
        }
        if (enters) {
            return lets_sight_in(w, c, t);
        }
    }
    // Walls are marked only with their floors. Over the tallest of them there is nothing to see.
    return top < HEIGHT_SKY && enter_space(r, (height_range){top, HEIGHT_SKY}) &&
           height_at(r, MAX(r->lowest, 0), r->path.enter) <=
               MAX(w->scene->distance_field.highest + CELL, r->eye_height);
}

// The ray goes on from the other portal, as if the eye stood behind that.
static bool pass_portal(const world *w, sight_ray *r, const portal *entrance) {
    const fixed floor = world_floor(w, portal_front(entrance));
    if (r->path.face != entrance->open ||
        !enter_space(r, (height_range){floor, floor + portal_height(w, entrance)})) {
        return false;
    }
    const portal_transform t = portal_transform_of(w, entrance, 0);
    const fixed enter = r->path.enter;
    r->path = dda_begin(portal_front(portal_exit(w->scene, entrance)),
                        portal_carry(&t, r->path.from), portal_turn(&t, r->path.delta));
    r->path.enter = enter;
    r->eye_height += t.rise;
    r->space = (height_range){r->space.floor + t.rise, r->space.ceiling + t.rise};
    return true;
}

static void cast(cub_game *game, const world *w, vec2 delta) {
    const stance *eye = &game->state->player.now;
    const cell first = vec2_cell(eye->at);
    sight_ray r = {dda_begin(first, eye->at, delta), eye->eye_height, -HEIGHT_SKY, HEIGHT_SKY,
                   world_range(w, first)};
    for (int32_t hops = 0; dda_step(&r.path);) {
        if (!grid_contains(&w->scene->grid, r.path.cell.x, r.path.cell.y)) {
            return;
        }
        const portal *entrance = portal_at(w->scene, r.path.cell);
        hops += entrance && hops < MAX_PORTAL_HOPS && pass_portal(w, &r, entrance);
        const tile *t = tile_at(game, r.path.cell);
        if (!(w->scene->heights ? cross_cell(game, w, &r, t)
                                : cross_flat_cell(game, w, r.path.cell, t))) {
            return;
        }
    }
}

void exploration_update(cub_game *game) {
    const world w = game_world(game);
    const stance *eye = &game->state->player.now;
    mark(game, vec2_cell(eye->at), tile_at(game, vec2_cell(eye->at)));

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
