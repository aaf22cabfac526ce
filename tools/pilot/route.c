#include "route.h"

#include <stdlib.h>

#include "sim/reach.h"
#include "steer.h"

enum {
    CELLS_AHEAD = 6,
    PROBES = 4 * CELLS_AHEAD,
    CLEARANCE = BODY_RADIUS * 3 / 4, // a body slides past a corner that it only brushes
    ON_COURSE = 5 * DEGREE,
    ROUGHLY_AHEAD = 35 * DEGREE,
};

// A trail tells its rule about the doors alone, but those are a member of the game.
static const cub_game *game_of(const doors *world) {
    return (const void *)((const char *)world - offsetof(cub_game, doors));
}

static bool can_enter(const doors *world, cell c) {
    const tile *t = scene_tile(world->scene, c.x, c.y);
    return tile_is_walkable(t) && !t->solid && t->kind != TILE_EXIT &&
           (!tile_is_locked(t) || label_set_has(&game_of(world)->inventory.keys, &t->door.key));
}

static bool can_enter_openly(const doors *world, cell c) {
    return can_enter(world, c) &&
           (!scene_tile(world->scene, c.x, c.y)->secret || doors_was_opened(world, c));
}

static void sweep(trail *t, const cub_game *game, cell origin, secrets way) {
    t->is_open = way == SECRETS_OPENED ? can_enter : can_enter_openly;
    trail_begin(t, origin, TRAIL_MOST_STEPS);
    trail_extend(t, &game->doors, UINT32_MAX);
}

void route_survey(trail *t, const cub_game *game, secrets way) {
    sweep(t, game, spot_cell(game->player.now.at), way);
}

static bool is_straight_walk(const cub_game *game, cell to) {
    const spot from = game->player.now.at;
    const spot line = spot_subtract(spot_middle_of(to), from);
    for (int i = 1; i <= PROBES; i++) {
        const spot at = spot_add(from, spot_scale(line, i, PROBES));
        for (int corner = 0; corner < 4; corner++) {
            const spot edge = {corner % 2 ? CLEARANCE : -CLEARANCE,
                               corner / 2 ? CLEARANCE : -CLEARANCE};
            const cell c = spot_cell(spot_add(at, edge));
            if (!cell_equals(c, to) && !can_enter_openly(&game->doors, c)) {
                return false;
            }
        }
    }
    return true;
}

uint32_t route_follow(trail *t, const cub_game *game, cell goal) {
    const stance *s = &game->player.now;
    cell at = spot_cell(s->at);
    sweep(t, game, goal, SECRETS_OPENED);
    if (trail_steps(t, at) == UINT32_MAX) {
        return 0;
    }
    cell ahead;
    const bool faces_shut_door = reach_door(&game->doors, s->at, s->heading, &ahead) &&
                                 !doors_want_open(&game->doors, ahead);

    // It heads for the furthest of the next few cells that it can walk straight to.
    uint32_t buttons = 0;
    cell aim = at;
    for (int i = 0; i < CELLS_AHEAD && trail_next(t, at, &at); i++) {
        aim = i == 0 || is_straight_walk(game, at) ? at : aim;
        buttons |= faces_shut_door && cell_equals(at, ahead) ? CUB_USE : 0;
    }
    const fixed angle = steer_angle_to(game, spot_middle_of(aim));
    const bool is_turning = game->held & (CUB_TURN_LEFT | CUB_TURN_RIGHT);
    buttons |= is_turning || llabs(angle) > ON_COURSE ? steer_key(angle) : 0;
    return buttons | (llabs(angle) < ROUGHLY_AHEAD ? CUB_FORWARD : 0);
}
