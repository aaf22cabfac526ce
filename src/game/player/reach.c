#include "game/player/reach.h"

#include <stdlib.h>

#include "base/macros.h"
#include "game/doors.h"
#include "world/door_geometry.h"
#include "world/vec3.h"

enum { REACH = CELL * 3 / 2, PROBE = CELL / 16, SIDEWAYS = 20 * DEGREE };

// Samples points along a heading. A portal carries all of it.
typedef struct probe {
    vec3 from; // the player's feet
    vec2 at, step;
    cell before; // that of the sample before
    bool is_beyond_portal;
} probe;

typedef struct choice {
    cell cell;
    bool is_made;
} choice;

static bool is_walled(const cub_scene *scene, int32_t x, int32_t y) {
    return !tile_is_walkable(scene_tile(scene, x, y));
}

static void pass_portal(const world *w, probe *p) {
    const portal *entry = portal_at(w->scene, vec2_cell(p->at));
    if (entry && cell_equals(portal_front(entry), p->before) &&
        llabs(p->from.z - world_floor(w, p->before)) < VERTICAL_REACH) {
        const portal_transform t = portal_transform_of(w, entry, 0);
        const vec2 at = portal_carry_through(w, entry, p->at);
        *p = (probe){vec3_at(portal_carry(&t, vec3_xy(p->from)), p->from.z + t.rise), at,
                     portal_turn(&t, p->step), vec2_cell(at), true};
    }
}

static bool is_panel_near(const cub_scene *scene, vec2 from, cell c) {
    const door_geometry panel = door_geometry_at(scene, c);
    return vec2_is_within(from, door_nearest_point(&panel, from), REACH);
}

// Whether the probe has come to something, other than a door, that it is meant for. A lift is
// called from any height.
static bool has_target(const world *w, const probe *p, cell c) {
    const tile *t = scene_tile(w->scene, c.x, c.y);
    if (tile_is_free_lift(t)) {
        return !cell_equals(c, vec2_cell(vec3_xy(p->from))) &&
               llabs(world_floor(w, c) - p->from.z) > STEP_HEIGHT;
    }
    // The checker's proofs rely on a switch being used from nearby on the map.
    if (t->kind == TILE_SWITCH ? p->is_beyond_portal : !(t->says && tile_is_obstacle(t))) {
        return false;
    }
    return llabs(world_floor(w, tile_is_walkable(t) ? c : p->before) - p->from.z) < VERTICAL_REACH;
}

static bool stops_hand(const world *w, const probe *p, cell c) {
    const tile *t = scene_tile(w->scene, c.x, c.y);
    return !tile_is_walkable(t) || t->kind == TILE_WINDOW ||
           world_floor(w, c) >= p->from.z + VERTICAL_REACH || world_ceiling(w, c) <= p->from.z;
}

// What the player could as well walk over is used only if there is nothing else.
static bool is_underfoot_target(const world *w, const probe *p, cell c) {
    const tile *t = scene_tile(w->scene, c.x, c.y);
    return (t->says || tile_is_free_lift(t)) && t->kind != TILE_DOOR &&
           p->from.z - world_floor(w, c) < VERTICAL_REACH;
}

// A door that is already opening is chosen only if no shut one, and no other target, lies behind
// it.
static choice run(const cub_game *game, probe p, choice *fallback) {
    const cub_scene *scene = game->scene;
    const world w = game_world(game);
    choice found = {0};
    for (int i = 1; i <= 2 * CELL / PROBE && p.at.x >= 0 && p.at.y >= 0; i++) {
        pass_portal(&w, &p);
        const cell c = vec2_cell(p.at);
        const bool is_near = i * PROBE <= REACH;
        if (is_walled(scene, c.x, p.before.y) && is_walled(scene, p.before.x, c.y)) {
            break;
        }
        if (is_near && has_target(&w, &p, c)) {
            return (choice){c, true};
        }
        if (stops_hand(&w, &p, c)) {
            break;
        }
        if (scene_tile(scene, c.x, c.y)->kind == TILE_DOOR &&
            is_panel_near(scene, vec3_xy(p.from), c)) {
            const bool is_shut = !door_wants_open(game, c);
            found = is_shut || !found.is_made ? (choice){c, true} : found;
            if (is_shut || !door_lets_pass(game, c)) {
                break;
            }
        } else if (is_near && !fallback->is_made && is_underfoot_target(&w, &p, c)) {
            *fallback = (choice){c, true};
        }
        p.before = c;
        p.at = vec2_add(p.at, p.step);
    }
    return found;
}

bool reach_find(const cub_game *game, cell *found) {
    static const int asides[] = {0, -1, 1, -2, 2};
    const stance *s = &game->state->player.now;
    choice best = {0};
    choice fallback = {0};
    for (size_t i = 0; i < COUNT_OF(asides) && !best.is_made; i++) {
        const vec2 step = vec2_from_heading(s->heading + asides[i] * SIDEWAYS, PROBE);
        const probe p = {vec3_at(s->at, player_altitude(game)), vec2_add(s->at, step), step,
                         vec2_cell(s->at), false};
        best = run(game, p, &fallback);
    }
    *found = best.is_made ? best.cell : fallback.cell;
    return best.is_made || fallback.is_made;
}
