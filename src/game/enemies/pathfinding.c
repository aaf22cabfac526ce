#include "game/enemies/pathfinding.h"

#include "base/macros.h"
#include "game/enemies/spatial_hash.h"

enum { CELLS_A_TICK = 1024, NEAR = 3 * CELL / 2 };

bool pursuit_can_enter(const doors *all_doors, cell c) {
    const tile *t = scene_tile(all_doors->scene, c.x, c.y);
    return tile_is_walkable(t) && !t->solid &&
           (!(t->secret || tile_is_locked(t)) || doors_let_pass(all_doors, c));
}

void pursuit_track(cub_game *game) {
    flow_field *to_player = game->enemy_pool.to_player;
    if (flow_field_is_complete(to_player)) {
        flow_field_begin(to_player, vec2_cell(game->player.now.at), FLOW_FIELD_MOST_STEPS);
    }
    flow_field_extend(to_player, &game->doors, CELLS_A_TICK);
}

// A trail goes by the four sides of cells. Where all round is open, a diagonal looks better.
static cell cut_corner(const cub_game *game, cell here, cell next) {
    const cell target = vec2_cell(game->player.now.at);
    const cell aside = next.x == here.x
                           ? (cell){here.x + (target.x > here.x) - (target.x < here.x), here.y}
                           : (cell){here.x, here.y + (target.y > here.y) - (target.y < here.y)};
    const cell across = {next.x + aside.x - here.x, next.y + aside.y - here.y};
    const flow_field *to_player = game->enemy_pool.to_player;
    const bool is_open = scene_tile(game->scene, aside.x, aside.y)->kind != TILE_DOOR &&
                         flow_field_steps(to_player, across) < flow_field_steps(to_player, aside) &&
                         flow_field_steps(to_player, aside) < flow_field_steps(to_player, here);
    return is_open ? across : next;
}

// Where it wants to go next. That is where it stands if it knows no way.
static vec2 goal_of(cub_game *game, const enemy *e) {
    const vec2 target = game->player.now.at;
    const cell here = vec2_cell(e->at);
    cell next;
    if (cell_equals(here, vec2_cell(target))) {
        return target;
    }
    if (!flow_field_next(game->enemy_pool.to_player, here, &next) ||
        !pursuit_can_enter(&game->doors, next)) {
        return e->sees_player ? target : e->at;
    }
    if (scene_tile(game->scene, next.x, next.y)->kind == TILE_DOOR) {
        if (!doors_want_open(&game->doors, next)) {
            doors_open(&game->doors, next);
        }
    } else {
        next = cut_corner(game, here, next);
    }
    return cell_equals(next, vec2_cell(target)) && vec2_is_within(e->at, target, NEAR)
               ? target
               : vec2_cell_center(next);
}

void pursuit_walk(cub_game *game, enemy *e, bool eager) {
    const fixed pace = e->tile->enemy.speed / CUB_TICKS_PER_SECOND;
    if (pace == 0) {
        return;
    }
    vec2 wish = vec2_scale(crowd_pressure(&game->enemy_pool, e), 2, 1);
    if (eager) {
        const vec2 line = vec2_subtract(goal_of(game, e), e->at);
        const fixed distance = vec2_rough_length(line);
        wish = vec2_add(wish, vec2_scale(line, CELL, MAX(distance, 1)));
    }
    const fixed strength = vec2_rough_length(wish);
    if (strength > 0) {
        const vec2 to =
            body_move(&game->doors.world, e->at, vec2_scale(wish, pace, MAX(strength, CELL)));
        const vec2 target = game->player.now.at;
        const bool jostles = vec2_is_within(to, target, ELBOW_ROOM - CELL / 20) &&
                             vec2_dot(vec2_subtract(target, e->at), vec2_subtract(to, e->at)) > 0;
        e->at = jostles ? e->at : to;
    }
}
