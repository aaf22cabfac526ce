#include "sim/pursuit.h"

#include "base/macros.h"
#include "sim/crowd.h"

enum { CELLS_A_TICK = 1024, NEAR = 3 * CELL / 2 };

bool pursuit_can_enter(const doors *world, cell c) {
    const tile *t = scene_tile(world->scene, c.x, c.y);
    return tile_is_walkable(t) && !t->solid &&
           (!(t->secret || tile_is_locked(t)) || doors_let_pass(world, c));
}

void pursuit_track(cub_game *game) {
    trail *scent = game->horde.scent;
    if (trail_is_complete(scent)) {
        trail_begin(scent, spot_cell(game->player.now.at), TRAIL_MOST_STEPS);
    }
    trail_extend(scent, &game->doors, CELLS_A_TICK);
}

// A trail goes by the four sides of cells. Where all round is open, a diagonal looks better.
static cell cut_corner(const cub_game *game, cell here, cell next) {
    const cell target = spot_cell(game->player.now.at);
    const cell aside = next.x == here.x
                           ? (cell){here.x + (target.x > here.x) - (target.x < here.x), here.y}
                           : (cell){here.x, here.y + (target.y > here.y) - (target.y < here.y)};
    const cell across = {next.x + aside.x - here.x, next.y + aside.y - here.y};
    const trail *scent = game->horde.scent;
    const bool is_open = scene_tile(game->scene, aside.x, aside.y)->kind != TILE_DOOR &&
                         trail_steps(scent, across) < trail_steps(scent, aside) &&
                         trail_steps(scent, aside) < trail_steps(scent, here);
    return is_open ? across : next;
}

// Where it wants to go next. That is where it stands if it knows no way.
static spot goal_of(cub_game *game, const enemy *e) {
    const spot target = game->player.now.at;
    const cell here = spot_cell(e->at);
    cell next;
    if (cell_equals(here, spot_cell(target))) {
        return target;
    }
    if (!trail_next(game->horde.scent, here, &next) || !pursuit_can_enter(&game->doors, next)) {
        return e->sees_player ? target : e->at;
    }
    if (scene_tile(game->scene, next.x, next.y)->kind == TILE_DOOR) {
        if (!doors_want_open(&game->doors, next)) {
            doors_open(&game->doors, next);
        }
    } else {
        next = cut_corner(game, here, next);
    }
    return cell_equals(next, spot_cell(target)) && spot_is_within(e->at, target, NEAR)
               ? target
               : spot_middle_of(next);
}

void pursuit_walk(cub_game *game, enemy *e, bool eager) {
    const fixed pace = e->tile->enemy.speed / CUB_TICKS_PER_SECOND;
    if (pace == 0) {
        return;
    }
    spot wish = spot_scale(crowd_pressure(&game->horde, e), 2, 1);
    if (eager) {
        const spot line = spot_subtract(goal_of(game, e), e->at);
        const fixed distance = spot_rough_length(line);
        wish = spot_add(wish, spot_scale(line, CELL, MAX(distance, 1)));
    }
    const fixed strength = spot_rough_length(wish);
    if (strength > 0) {
        const spot to = body_move(&game->doors, e->at, spot_scale(wish, pace, MAX(strength, CELL)));
        const spot target = game->player.now.at;
        const bool jostles = spot_is_within(to, target, ELBOW_ROOM - CELL / 20) &&
                             spot_dot(spot_subtract(target, e->at), spot_subtract(to, e->at)) > 0;
        e->at = jostles ? e->at : to;
    }
}
