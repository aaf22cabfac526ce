#include "navigation.h"

#include <stdlib.h>

#include "game/doors.h"
#include "game/player/reach.h"
#include "steer.h"

enum {
    CELLS_AHEAD = 6,
    PROBES = 4 * CELLS_AHEAD,
    CLEARANCE = BODY_RADIUS * 3 / 4, // a body slides past a corner that it only brushes
    ON_COURSE = 5 * DEGREE,
    ROUGHLY_AHEAD = 35 * DEGREE,
};

static bool can_enter(const cub_game *game, cell c) {
    const tile *t = scene_tile(game->scene, c.x, c.y);
    return !tile_is_obstacle(t) && t->kind != TILE_EXIT && player_has_key_to(game, t);
}

static bool can_enter_openly(const cub_game *game, cell c) {
    return can_enter(game, c) &&
           (!scene_tile(game->scene, c.x, c.y)->secret || door_was_opened(game, c));
}

static void search(const flow_field *t, const cub_game *game, cell origin, secrets way) {
    flow_field_begin(t, origin, FLOW_FIELD_MAX_STEPS);
    flow_field_extend(t, way == SECRETS_OPENED ? can_enter : can_enter_openly, game, UINT32_MAX);
}

void navigation_flood_fill(const flow_field *t, const cub_game *game, secrets way) {
    search(t, game, vec2_cell(player_position(game)), way);
}

static bool is_straight_walk(const cub_game *game, cell to) {
    const vec2 from = player_position(game);
    const vec2 line = vec2_subtract(vec2_cell_center(to), from);
    for (int i = 1; i <= PROBES; i++) {
        const vec2 at = vec2_add(from, vec2_scale(line, i, PROBES));
        for (int corner = 0; corner < 4; corner++) {
            const vec2 edge = {corner % 2 ? CLEARANCE : -CLEARANCE,
                               corner / 2 ? CLEARANCE : -CLEARANCE};
            const cell c = vec2_cell(vec2_add(at, edge));
            if (!cell_equals(c, to) && !can_enter_openly(game, c)) {
                return false;
            }
        }
    }
    return true;
}

uint32_t navigation_follow(const flow_field *t, const cub_game *game, cell goal) {
    const stance *s = &game->state->player.now;
    cell at = vec2_cell(s->at);
    search(t, game, goal, SECRETS_OPENED);
    if (flow_field_steps(t, at) == UINT32_MAX) {
        return 0;
    }
    cell ahead;
    const bool faces_shut_door = reach_find(game, &ahead) &&
                                 scene_tile(game->scene, ahead.x, ahead.y)->kind == TILE_DOOR &&
                                 !door_wants_open(game, ahead);

    // It heads for the furthest of the next few cells that it can walk straight to.
    uint32_t buttons = 0;
    cell aim = at;
    for (int i = 0; i < CELLS_AHEAD && flow_field_next(t, at, &at); i++) {
        aim = i == 0 || is_straight_walk(game, at) ? at : aim;
        buttons |= faces_shut_door && cell_equals(at, ahead) ? CUB_USE : 0;
    }
    const fixed angle = steer_angle_to(game, vec2_cell_center(aim));
    const bool is_turning = game->state->held & (CUB_TURN_LEFT | CUB_TURN_RIGHT);
    buttons |= is_turning || llabs(angle) > ON_COURSE ? steer_key(angle) : 0;
    return buttons | (llabs(angle) < ROUGHLY_AHEAD ? CUB_FORWARD : 0);
}
