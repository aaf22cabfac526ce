#include "game/player/door_reach.h"

#include "base/macros.h"
#include "game/doors.h"
#include "world/door_geometry.h"

enum { REACH = CELL * 3 / 2, PROBE = CELL / 16, SIDEWAYS = 20 * DEGREE };

static bool is_panel_near(const cub_scene *scene, vec2 from, cell c) {
    const door_geometry panel = door_geometry_at(scene, c);
    return vec2_is_within(from, door_nearest_point(&panel, from), REACH);
}

static bool is_walled(const cub_scene *scene, int32_t x, int32_t y) {
    return !tile_is_walkable(scene_tile(scene, x, y));
}

// Samples points along a heading. A door that is already opening is chosen only if no shut one lies
// behind it.
static bool probe(const cub_game *game, vec2 from, fixed heading, cell *found) {
    const cub_scene *scene = game->scene;
    const vec2 step = vec2_from_heading(heading, PROBE);
    bool any = false;
    cell before = vec2_cell(from);
    vec2 at = vec2_add(from, step);
    for (int i = 0; i < 2 * CELL / PROBE && at.x >= 0 && at.y >= 0; i++, at = vec2_add(at, step)) {
        const cell c = vec2_cell(at);
        if (is_walled(scene, c.x, c.y) ||
            (is_walled(scene, c.x, before.y) && is_walled(scene, before.x, c.y))) {
            break;
        }
        if (scene_tile(scene, c.x, c.y)->kind == TILE_DOOR && is_panel_near(scene, from, c)) {
            const bool is_shut = !door_wants_open(game, c);
            *found = is_shut || !any ? c : *found;
            any = true;
            if (is_shut || !door_lets_pass(game, c)) {
                break;
            }
        }
        before = c;
    }
    return any;
}

bool door_in_reach(const cub_game *game, vec2 from, fixed heading, cell *found) {
    static const int asides[] = {0, -1, 1, -2, 2};
    for (size_t i = 0; i < COUNT_OF(asides); i++) {
        if (probe(game, from, heading + asides[i] * SIDEWAYS, found)) {
            return true;
        }
    }
    return false;
}
