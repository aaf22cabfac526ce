#include "game/enemies/directed_pursuit.h"

#include "game/doors.h"
#include "game/enemies/sight.h"

enum { CELLS_A_TICK = 512, NEAR = 3 * CELL / 2 };

void directed_pursuit_update(cub_game *game) {
    const world w = game_world(game);
    for (uint32_t i = 0; i < game->layout.lengths[PART_PATH_SEARCHES]; i++) {
        if (directed_field_is_complete(&game->paths[i])) {
            directed_field_begin(&game->paths[i], vec2_cell(player_position(game)));
        }
        directed_field_extend(&game->paths[i], &w, CELLS_A_TICK);
    }
}

// Whether it makes no difference to a body on the floor of `here` if it strays into `c`.
static bool is_plain_floor(const directed_field *f, const world *w, cell here, cell c) {
    const tile *t = scene_tile(w->scene, c.x, c.y);
    return tile_is_walkable(t) && t->kind != TILE_DOOR && !tile_is_harmful(t) &&
           !tile_is_teleporter(t) && world_floor(w, c) == world_floor(w, here) &&
           directed_field_allows(f, w, here, c);
}

static uint32_t steps_from(const directed_field *f, cell c) {
    const path_node *n = directed_field_find(f, c);
    return n ? n->steps : UINT32_MAX;
}

// A path only leads across the sides of cells. Where there is room, a diagonal looks better.
static cell cut_corner(const directed_field *f, const world *w, const path_node *here, cell next) {
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        const cell turn = {sign * (next.y - here->at.y), sign * (next.x - here->at.x)};
        const cell aside = {here->at.x + turn.x, here->at.y + turn.y};
        const cell across = {next.x + turn.x, next.y + turn.y};
        if (steps_from(f, aside) < here->steps && steps_from(f, across) < steps_from(f, aside) &&
            is_plain_floor(f, w, here->at, next) && is_plain_floor(f, w, here->at, aside) &&
            is_plain_floor(f, w, here->at, across)) {
            return across;
        }
    }
    return next;
}

static vec3 floor_center(const world *w, cell c) {
    return vec3_at(vec2_cell_center(c), world_floor(w, c));
}

// In a doorway, one that flies must stay low until it is past the panel.
static bool is_before_panel(const world *w, const enemy *e, cell next) {
    const cell here = vec2_cell(e->at);
    const vec2 center = vec2_cell_center(here);
    const vec2 onwards = vec2_subtract(vec2_cell_center(next), center);
    return scene_tile(w->scene, here.x, here.y)->kind == TILE_DOOR &&
           vec2_dot(vec2_subtract(e->at, center), onwards) < BODY_RADIUS;
}

// With no path it makes straight for a player whom it sees.
static vec3 goal_without_path(const cub_game *game, const enemy *e) {
    return e->sees_player ? sight_target(game, e) : vec3_at(e->at, e->altitude);
}

vec3 directed_pursuit_goal(cub_game *game, const enemy *e) {
    const world w = game_world(game);
    const directed_field *f = &game->paths[tile_flies(enemy_tile(game, e))];
    const vec3 target = vec3_at(player_position(game), player_altitude(game));
    const cell here = vec2_cell(e->at);
    if (cell_equals(here, vec2_cell(vec3_xy(target)))) {
        return target;
    }
    // It came here to be teleported, but its feet are not on the floor yet.
    if (!e->has_stepped && tile_is_teleporter(scene_tile(game->scene, here.x, here.y))) {
        return floor_center(&w, here);
    }
    const path_node *node = directed_field_find(f, here);
    if (!node || node->steps == 0 ||
        !directed_field_allows(f, &w, here, cell_beside(here, node->side))) {
        return goal_without_path(game, e);
    }
    const cell next = cell_beside(here, node->side);
    const neighbour beyond = world_neighbour(&w, here, next);
    const tile *t = scene_tile(game->scene, beyond.cell.x, beyond.cell.y);
    if (t->kind == TILE_DOOR && !tile_is_receiver(t) && !door_wants_open(game, beyond.cell)) {
        door_open(game, beyond.cell);
    }
    const cell aim = cut_corner(f, &w, node, next);
    const bool is_near = cell_equals(aim, vec2_cell(vec3_xy(target))) &&
                         vec2_is_within(e->at, vec3_xy(target), NEAR);
    return vec3_at(is_near ? vec3_xy(target) : vec2_cell_center(aim),
                   is_before_panel(&w, e, next) ? world_floor(&w, here) : beyond.range.floor);
}
