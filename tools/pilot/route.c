#include "route.h"

#include <stdlib.h>

#include "game/player/door_reach.h"
#include "steer.h"

enum {
    CELLS_AHEAD = 6,
    PROBES = 4 * CELLS_AHEAD,
    DISTANCE_FIELD = BODY_RADIUS * 3 / 4, // a body slides past a corner that it only brushes
    ON_COURSE = 5 * DEGREE,
    ROUGHLY_AHEAD = 35 * DEGREE,
};

// A trail tells its rule about the doors alone, but those are a member of the game.
static const cub_game *game_of(const doors *all_doors) {
    return (const void *)((const char *)all_doors - offsetof(cub_game, doors));
}

static bool can_enter(const doors *all_doors, cell c) {
    const tile *t = scene_tile(all_doors->scene, c.x, c.y);
    return tile_is_walkable(t) && !t->solid && t->kind != TILE_EXIT &&
           (!tile_is_locked(t) || label_set_has(&game_of(all_doors)->inventory.keys, &t->door.key));
}

static bool can_enter_openly(const doors *all_doors, cell c) {
    return can_enter(all_doors, c) &&
           (!scene_tile(all_doors->scene, c.x, c.y)->secret || doors_was_opened(all_doors, c));
}

static void sweep(flow_field *t, const cub_game *game, cell origin, secrets way) {
    t->is_open = way == SECRETS_OPENED ? can_enter : can_enter_openly;
    flow_field_begin(t, origin, FLOW_FIELD_MOST_STEPS);
    flow_field_extend(t, &game->doors, UINT32_MAX);
}

void route_flood_fill(flow_field *t, const cub_game *game, secrets way) {
    sweep(t, game, vec2_cell(game->player.now.at), way);
}

static bool is_straight_walk(const cub_game *game, cell to) {
    const vec2 from = game->player.now.at;
    const vec2 line = vec2_subtract(vec2_cell_center(to), from);
    for (int i = 1; i <= PROBES; i++) {
        const vec2 at = vec2_add(from, vec2_scale(line, i, PROBES));
        for (int corner = 0; corner < 4; corner++) {
            const vec2 edge = {corner % 2 ? DISTANCE_FIELD : -DISTANCE_FIELD,
                               corner / 2 ? DISTANCE_FIELD : -DISTANCE_FIELD};
            const cell c = vec2_cell(vec2_add(at, edge));
            if (!cell_equals(c, to) && !can_enter_openly(&game->doors, c)) {
                return false;
            }
        }
    }
    return true;
}

uint32_t route_follow(flow_field *t, const cub_game *game, cell goal) {
    const stance *s = &game->player.now;
    cell at = vec2_cell(s->at);
    sweep(t, game, goal, SECRETS_OPENED);
    if (flow_field_steps(t, at) == UINT32_MAX) {
        return 0;
    }
    cell ahead;
    const bool faces_shut_door = reach_door(&game->doors, s->at, s->heading, &ahead) &&
                                 !doors_want_open(&game->doors, ahead);

    // It heads for the furthest of the next few cells that it can walk straight to.
    uint32_t buttons = 0;
    cell aim = at;
    for (int i = 0; i < CELLS_AHEAD && flow_field_next(t, at, &at); i++) {
        aim = i == 0 || is_straight_walk(game, at) ? at : aim;
        buttons |= faces_shut_door && cell_equals(at, ahead) ? CUB_USE : 0;
    }
    const fixed angle = steer_angle_to(game, vec2_cell_center(aim));
    const bool is_turning = game->held & (CUB_TURN_LEFT | CUB_TURN_RIGHT);
    buttons |= is_turning || llabs(angle) > ON_COURSE ? steer_key(angle) : 0;
    return buttons | (llabs(angle) < ROUGHLY_AHEAD ? CUB_FORWARD : 0);
}
