#include "game/player/pellet.h"

#include "game/enemies/enemy_lists.h"
#include "game/enemies/sight.h"
#include "world/dda.h"
#include "world/hitscan.h"
#include "world/trace_3d.h"

// An impact is shown this far short of a surface.
enum { IMPACT_GAP = CELL / 5 };

// Goes through the enemies that a shot could hit beyond its first `start` of length.
static enemy_search search_along(const cub_game *game, const hitscan *shot, fixed start) {
    const fixed largest = MAX(game->scene->enemy_bounds.size, CELL);
    const fixed margin = HITSCAN_TARGET_RADIUS * largest / CELL + BODY_RADIUS;
    const cell_box a =
        vec2_box(vec2_add(shot->from, vec2_scale(shot->direction, start, CELL)), margin);
    const cell_box b =
        vec2_box(vec2_add(shot->from, vec2_scale(shot->direction, shot->length, CELL)), margin);
    return enemy_search_begin(game,
                              (cell_box){{MIN(a.first.x, b.first.x), MIN(a.first.y, b.first.y)},
                                         {MAX(a.last.x, b.last.x), MAX(a.last.y, b.last.y)}});
}

static pellet_hit trace_level(const cub_game *game, fixed heading, fixed range) {
    const vec2 from = player_position(game);
    const world w = game_world(game);
    const fixed fraction = trace_fraction(&w, from, vec2_from_heading(heading, range));
    hitscan shot = {from, vec2_from_heading(heading, CELL), range * fraction / CELL};
    enemy *target = NULL;
    enemy_search near = search_along(game, &shot, 0);
    for (uint32_t i; enemy_search_next(&near, &i);) {
        enemy *e = &game->enemies[i];
        target = hitscan_clip(&shot, e->at, enemy_tile(game, e)->size) ? e : target;
    }
    const fixed length = MAX(shot.length - (target ? 0 : IMPACT_GAP), 0);
    return (pellet_hit){target || fraction < CELL, target,
                        vec3_at(vec2_add(from, vec2_from_heading(heading, length)), STANDING)};
}

// ---- With heights -------------------------------------------------------------------------------

// The part of a pellet's line, seen from above, that lies beyond some number of portals.
typedef struct leg {
    hitscan shot; // from where the player seems to be, to one who looks back through them
    fixed start;  // how far along it the last of them is
    cell first;   // the cell before that portal
    fixed rise;   // what they add to a height
    uint32_t portals;
} leg;

static vec3 player_eye(const cub_game *game) {
    return sight_player_eye(game, vec3_at(player_position(game), player_altitude(game)));
}

// Takes the leg through the next portal on its line. False if there is none.
static bool next_leg(const world *w, leg *l) {
    const hitscan *shot = &l->shot;
    const fixed length = shot->length - l->start;
    const vec2 from = vec2_add(shot->from, vec2_scale(shot->direction, l->start, CELL));
    dda d = dda_begin(l->first, from, vec2_scale(shot->direction, length, CELL));
    while (length > 0 && dda_step(&d) && grid_contains(&w->scene->grid, d.cell.x, d.cell.y)) {
        const portal *entry = portal_at(w->scene, d.cell);
        if (entry && entry->open == d.face) {
            const portal_transform t = portal_transform_of(w, entry, 0);
            *l = (leg){
                {portal_carry(&t, shot->from), portal_turn(&t, shot->direction), shot->length},
                l->start + length * d.enter / CELL,
                portal_front(portal_exit(w->scene, entry)),
                l->rise + t.rise,
                l->portals + 1};
            return l->portals <= TRACE_MAX_PORTALS;
        }
    }
    return false;
}

// Tries its eye, so that whoever sees the player can be hit, and then its head and its feet.
// `length` is how far off it is, seen from above.
static bool aim_at(const cub_game *game, const leg *l, const enemy *e, fixed heading, fixed length,
                   fixed range, vec3 *struck) {
    const world w = game_world(game);
    const tile *t = enemy_tile(game, e);
    const vec3 eye = player_eye(game);
    const fixed bottom = e->altitude + t->lift - l->rise;
    const fixed nearest = CLAMP(eye.z, bottom, bottom + t->size) - eye.z;
    if (nearest != 0 && length * length + nearest * nearest > range * range) {
        return false;
    }
    const fixed ahead = MAX(length + BODY_RADIUS / 2, l->start + CELL / 100);
    const vec2 to = vec2_add(vec3_xy(eye), vec2_from_heading(heading, ahead));
    const fixed heights[] = {sight_eye(game, e).z - l->rise, bottom + t->size * 7 / 8,
                             bottom + t->size / 8};
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        const trace_3d_hit hit = world_trace_3d(&w, eye, vec3_at(to, heights[i]), TRACE_DOORS);
        if (hit.kind == HIT_NOTHING && !hit.left_map && hit.portals == l->portals) {
            *struck = hit.point;
            return true;
        }
    }
    return false;
}

// With no enemy to go for, it goes where the player looks.
static pellet_hit miss(const cub_game *game, fixed heading, fixed range) {
    const world w = game_world(game);
    const fixed pitch = game->state->player.now.pitch;
    const vec3 line = vec3_at(vec2_from_heading(heading, range * angle_cos(pitch) / TRIG_ONE),
                              range * angle_sin(pitch) / TRIG_ONE);
    const vec3 eye = player_eye(game);
    const trace_3d_hit hit = world_trace_3d(&w, eye, vec3_add(eye, line), TRACE_DOORS);
    const vec3 back = vec3_scale(line, MIN(IMPACT_GAP, hit.distance), MAX(range, 1));
    vec3 shown =
        vec3_subtract(hit.point, vec3_at(portal_turn(&hit.carried, vec3_xy(back)), back.z));
    shown.z += hit.kind == HIT_FLOOR ? IMPACT_GAP / 2 : 0;
    return (pellet_hit){hit.kind != HIT_NOTHING, NULL, shown};
}

static pellet_hit trace_with_heights(const cub_game *game, fixed heading, fixed range) {
    const world w = game_world(game);
    const vec2 from = player_position(game);
    leg l = {{from, vec2_from_heading(heading, CELL), range}, .first = vec2_cell(from)};
    pellet_hit hit = {0};
    do {
        enemy_search near = search_along(game, &l.shot, l.start);
        for (uint32_t i; enemy_search_next(&near, &i);) {
            enemy *e = &game->enemies[i];
            hitscan clipped = l.shot;
            if (hitscan_clip(&clipped, e->at, enemy_tile(game, e)->size) &&
                clipped.length + BODY_RADIUS >= l.start &&
                aim_at(game, &l, e, heading, clipped.length, range, &hit.impact)) {
                l.shot = clipped;
                hit.has_struck = true;
                hit.target = e;
            }
        }
    } while (next_leg(&w, &l));
    return hit.target ? hit : miss(game, heading, range);
}

pellet_hit pellet_trace(const cub_game *game, fixed heading, fixed range) {
    return game->scene->heights ? trace_with_heights(game, heading, range)
                                : trace_level(game, heading, range);
}
