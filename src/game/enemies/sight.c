#include "game/enemies/sight.h"

#include "world/trace_3d.h"

vec3 sight_target_through_portal(const cub_game *game, uint32_t portal_index) {
    const world w = game_world(game);
    const portal *exit = portal_exit(game->scene, &game->scene->mechanisms.portals[portal_index]);
    const portal_transform back = portal_transform_of(&w, exit, 0);
    return vec3_at(portal_carry(&back, player_position(game)), player_altitude(game) + back.rise);
}

vec3 sight_eye(const cub_game *game, const enemy *e) {
    const tile *t = enemy_tile(game, e);
    const fixed height = tile_flies(t) ? t->lift + t->size / 2 : STANDING;
    const fixed highest = scene_heights(game->scene, vec2_cell(e->at)).ceiling - HEAD_CLEARANCE;
    return vec3_at(e->at, MIN(e->altitude + height, highest));
}

// A line that passes the wrong portal, or none, ends somewhere else.
static bool leads_to_player(const cub_game *game, const enemy *e, vec3 target) {
    const world w = game_world(game);
    const trace_3d_hit hit =
        world_trace_3d(&w, sight_eye(game, e), sight_player_eye(game, target), TRACE_DOORS);
    return hit.kind == HIT_NOTHING &&
           vec2_is_within(vec3_xy(hit.point), player_position(game), CELL / 100);
}

static bool look_with_heights(const cub_game *game, enemy *e, fixed distance) {
    const vec3 feet = vec3_at(e->at, e->altitude);
    bool sees = false;
    for (uint32_t through = 0; through <= game->scene->mechanisms.portal_cells.count; through++) {
        const vec3 target = through ? sight_target_through_portal(game, through - 1)
                                    : vec3_at(player_position(game), player_altitude(game));
        if (vec3_is_within(feet, target, distance) && leads_to_player(game, e, target)) {
            sees = true;
            e->seen_through = through;
            distance = vec3_length(vec3_subtract(target, feet));
        }
    }
    return sees;
}

bool sight_look(const cub_game *game, enemy *e, fixed distance) {
    if (game->state->phase != CUB_PHASE_PLAYING) {
        return false;
    }
    if (game->scene->heights) {
        return look_with_heights(game, e, distance);
    }
    const vec2 target = player_position(game);
    const world w = game_world(game);
    return vec2_is_within(e->at, target, distance) && trace_is_clear(&w, e->at, target);
}
