#include "game/enemies/pathfinding.h"

#include "base/macros.h"
#include "game/doors.h"
#include "game/enemies/directed_pursuit.h"
#include "game/enemies/sight.h"
#include "game/enemies/spatial_hash.h"
#include "world/passability.h"

enum { CELLS_A_TICK = 1024, NEAR = 3 * CELL / 2 };

// If need be, by opening a door.
static inline bool can_enter(const cub_game *game, cell c) {
    const world w = game_world(game);
    return world_is_passable(&w, c, PASSAGE_ENEMY);
}

void pathfinding_update(cub_game *game) {
    if (game_has_directed_paths(game)) {
        directed_pursuit_update(game);
        return;
    }
    const flow_field *to_player = &game->pursuit;
    if (flow_field_is_complete(to_player)) {
        flow_field_begin(to_player, vec2_cell(player_position(game)), FLOW_FIELD_MAX_STEPS);
    }
    flow_field_extend(to_player, can_enter, game, CELLS_A_TICK);
}

// A flow field only leads across the sides of cells. Where there is room, a diagonal looks better.
static cell cut_corner(const cub_game *game, cell here, cell next) {
    const cell target = vec2_cell(player_position(game));
    const cell aside = next.x == here.x
                           ? (cell){here.x + (target.x > here.x) - (target.x < here.x), here.y}
                           : (cell){here.x, here.y + (target.y > here.y) - (target.y < here.y)};
    const cell across = {next.x + aside.x - here.x, next.y + aside.y - here.y};
    const flow_field *to_player = &game->pursuit;
    const uint32_t from_aside = flow_field_steps(to_player, aside);
    const bool is_open = from_aside < flow_field_steps(to_player, here) &&
                         flow_field_steps(to_player, across) < from_aside &&
                         scene_tile(game->scene, aside.x, aside.y)->kind != TILE_DOOR;
    return is_open ? across : next;
}

// Where it wants to go next. That is where it stands if it knows no way.
static vec2 goal_of(cub_game *game, const enemy *e) {
    const vec2 target = player_position(game);
    const cell here = vec2_cell(e->at);
    cell next;
    if (cell_equals(here, vec2_cell(target))) {
        return target;
    }
    if (!flow_field_next(&game->pursuit, here, &next) || !can_enter(game, next)) {
        return e->sees_player ? target : e->at;
    }
    if (scene_tile(game->scene, next.x, next.y)->kind == TILE_DOOR) {
        if (!door_wants_open(game, next) &&
            !tile_is_receiver(scene_tile(game->scene, next.x, next.y))) {
            door_open(game, next);
        }
    } else {
        next = cut_corner(game, here, next);
    }
    return cell_equals(next, vec2_cell(target)) && vec2_is_within(e->at, target, NEAR)
               ? target
               : vec2_cell_center(next);
}

// One that flies also rises or sinks towards its goal.
static vec2 directed_goal_of(cub_game *game, enemy *e, fixed speed) {
    const vec3 goal = directed_pursuit_goal(game, e);
    if (tile_flies(enemy_tile(game, e)) && game->scene->heights) {
        e->climb = (int32_t)CLAMP(goal.z - e->altitude, -speed, speed);
    }
    return vec3_xy(goal);
}

static bool walks_into(const enemy *e, vec2 to, vec3 target) {
    return vec2_is_within(to, vec3_xy(target), SEPARATION - CELL / 20) &&
           bodies_are_level(e->altitude, target.z) &&
           vec2_dot(vec2_subtract(vec3_xy(target), e->at), vec2_subtract(to, e->at)) > 0;
}

// A teleporter or a fall can put it there, where the player can neither see nor shoot it.
static bool is_inside_player(const cub_game *game, const enemy *e) {
    return game_has_directed_paths(game) &&
           vec2_is_within(e->at, player_position(game), SEPARATION * 3 / 4) &&
           bodies_are_level(e->altitude, player_altitude(game));
}

// From the very same place, it backs into the player's view.
static vec2 goal_outside_player(const cub_game *game, const enemy *e) {
    const stance *p = &game->state->player.now;
    const bool is_same_place = vec2_is_within(e->at, p->at, CELL / 100);
    return vec2_add(e->at, is_same_place ? vec2_from_heading(p->heading, CELL)
                                         : vec2_subtract(e->at, p->at));
}

void pathfinding_walk(cub_game *game, enemy *e, bool approaches) {
    const fixed speed = enemy_tile(game, e)->enemy.speed / CUB_TICKS_PER_SECOND;
    if (speed == 0) {
        return;
    }
    vec2 steering = vec2_scale(separation_force(game, e), 2, 1);
    const bool backs_off = is_inside_player(game, e);
    if (approaches || backs_off) {
        const vec2 goal = backs_off                       ? goal_outside_player(game, e)
                          : game_has_directed_paths(game) ? directed_goal_of(game, e, speed)
                                                          : goal_of(game, e);
        const vec2 line = vec2_subtract(goal, e->at);
        const fixed distance = vec2_rough_length(line);
        steering = vec2_add(steering, vec2_scale(line, CELL, MAX(distance, 1)));
    }
    const fixed strength = vec2_rough_length(steering);
    if (strength > 0) {
        const world w = game_world(game);
        const collider body = enemy_collider(e);
        const vec2 to = body_move(&w, &body, vec2_scale(steering, speed, MAX(strength, CELL)));
        const bool pushes_player =
            walks_into(e, to, vec3_at(player_position(game), player_altitude(game))) ||
            (e->sees_player && e->seen_through && walks_into(e, to, sight_target(game, e)));
        e->at = pushes_player ? e->at : to;
    }
}
