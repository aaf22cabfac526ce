#include "bot/navigation/traversal.h"

#include <stdlib.h>

#include "base/hash.h"
#include "bot/navigation/leap.h"
#include "game/doors.h"

enum {
    COST_OF_DIAGONAL = 14,
    COST_OF_CROUCHING = 30,
    COST_OF_DROP = 15,
    COST_OF_DOOR = 15,
    COST_OF_LIFT = 60,
    COST_OF_LEAP = 60,
    COST_OF_TELEPORT = 20,
    COST_OF_PULSE = 300, // that nobody asked for
    COST_OF_ROOTED_ENEMY = 400,
    COST_OF_FAILED_MOVE = 5000,
    COST_OF_DAMAGE = 6, // for each point a second
    MOST_DAMAGE_COUNTED = 2000,
};

// A lift that has moved by less than this has not changed what is possible.
enum { HEIGHT_GRAIN = CELL / 8 };

bool navigator_create(navigator *nav, arena *storage, const cub_scene *scene, watchdog *watch) {
    *nav = (navigator){.watch = watch, .storage = storage};
    nav->doors = arena_alloc_zeroed(storage, scene->doors.count + 1, sizeof *nav->doors);
    nav->lifts = arena_alloc_zeroed(storage, scene->mechanisms.lift_count + 1, sizeof *nav->lifts);
    return nav_graph_build(&nav->graph, storage, scene, watch);
}

// The heights that it will have if the player does nothing.
static floor_span coming_span(const cub_game *game, cell c) {
    const fixed base = scene_heights(game->scene, c).floor;
    const tile *t = tile_at(game->scene, c);
    if (!tile_is_lift(t)) {
        return (floor_span){base, base};
    }
    const lift_state *l = &game->lifts[lift_index(game, c)];
    const fixed now = base + game->lift_rises[lift_index(game, c)].now;
    const bool comes_back = l->ticks_left > 0;
    return (floor_span){comes_back || !l->wants_top ? base : now,
                        comes_back || l->wants_top ? base + t->platform.rises : now};
}

floor_span traversal_floor_span(const cub_game *game, cell c) {
    const tile *t = tile_at(game->scene, c);
    const fixed base = scene_heights(game->scene, c).floor;
    return tile_is_free_lift(t) ? (floor_span){base, base + t->platform.rises}
                                : coming_span(game, c);
}

const enemy *traversal_rooted_enemy(const cub_game *game, cell c) {
    const tile *t = tile_at(game->scene, c);
    if (t->kind != TILE_ENEMY || t->enemy.speed > 0) {
        return NULL;
    }
    const enemy *e = &game->enemies[cell_list_find(&game->scene->enemies, c.x, c.y)];
    return e->ai_state == DEAD ? NULL : e;
}

static cub_obstacle door_obstacle(const cub_game *game, cell c) {
    const tile *t = tile_at(game->scene, c);
    if (t->kind != TILE_DOOR) {
        return CUB_OBSTACLE_NONE;
    }
    if (tile_is_receiver(t)) {
        return door_wants_open(game, c) || door_lets_pass(game, c) ? CUB_OBSTACLE_NONE
                                                                   : CUB_OBSTACLE_GATE;
    }
    return player_has_key_to(game, t) ? CUB_OBSTACLE_NONE : CUB_OBSTACLE_LOCKED_DOOR;
}

uint32_t traversal_signature(const navigator *nav, const cub_game *game) {
    const cub_scene *scene = game->scene;
    uint64_t hash = hash_byte(HASH_START, nav->is_daring);
    for (uint32_t i = 0; i < scene->doors.count; i++) {
        hash = hash_byte(hash, (uint8_t)door_obstacle(game, scene->doors.cells[i]));
    }
    for (uint32_t i = 0; i < scene->mechanisms.lift_count; i++) {
        const floor_span heights = coming_span(game, game->lifts[i].at);
        hash = hash_number(hash_number(hash, (uint64_t)heights.low), (uint64_t)heights.high);
    }
    // The smallest numbers are those of leaps that no mechanism is near.
    return (uint32_t)(hash >> 32) | 4;
}

bool traversal_clearance(const navigator *nav, const cub_game *game, const nav_edge *e,
                         fixed from_floor, fixed onto_floor, fixed *clearance) {
    const fixed from_ceiling = scene_heights(game->scene, nav->graph.cells[e->from]).ceiling;
    const fixed onto_ceiling = scene_heights(game->scene, nav->graph.cells[e->onto]).ceiling;
    if (e->kind == MOVE_PORTAL) {
        *clearance = MIN(from_ceiling - from_floor, onto_ceiling - onto_floor);
        return true;
    }
    *clearance = MIN(from_ceiling, onto_ceiling) - MAX(from_floor, onto_floor);
    return onto_floor - from_floor <= STEP_HEIGHT;
}

// A lift is to blame if it would not be in the way at its other end.
static obstacle blame_heights(const cub_game *game, cell from, cell onto, cub_obstacle kind) {
    const tile *a = tile_at(game->scene, from);
    const tile *b = tile_at(game->scene, onto);
    const fixed highest =
        scene_heights(game->scene, from).floor + (tile_is_lift(a) ? a->platform.rises : 0);
    const bool could_pass = scene_heights(game->scene, onto).floor - highest <= STEP_HEIGHT;
    if (could_pass && tile_is_lift(b) && tile_is_receiver(b)) {
        return (obstacle){CUB_OBSTACLE_LIFT, onto};
    }
    if (could_pass && tile_is_lift(a) && tile_is_receiver(a)) {
        return (obstacle){CUB_OBSTACLE_LIFT, from};
    }
    return (obstacle){kind, onto};
}

obstacle traversal_obstacle(const navigator *nav, const cub_game *game, const nav_edge *e) {
    const cell from = nav->graph.cells[e->from];
    const cell onto = nav->graph.cells[e->onto];
    const obstacle by_door = {door_obstacle(game, onto), onto};
    if (by_door.kind || !game->scene->heights || e->kind == MOVE_LEAP || e->kind == MOVE_DIAGONAL) {
        return by_door;
    }
    // The lower both floors are, the more room there is.
    const floor_span a = traversal_floor_span(game, from);
    const floor_span b = traversal_floor_span(game, onto);
    const fixed from_floor =
        e->kind == MOVE_PORTAL ? a.low : CLAMP(b.low - STEP_HEIGHT, a.low, a.high);
    fixed clearance;
    if (!traversal_clearance(nav, game, e, from_floor, b.low, &clearance)) {
        return blame_heights(game, from, onto, CUB_OBSTACLE_LEDGE);
    }
    return clearance < CROUCHING_HEIGHT ? blame_heights(game, from, onto, CUB_OBSTACLE_LOW_CEILING)
                                        : by_door;
}

static void set_floor(navigator *nav, const cub_game *game, cell c, fixed floor) {
    if (tile_is_lift(tile_at(game->scene, c))) {
        const int32_t rise = (int32_t)(floor - scene_heights(game->scene, c).floor);
        nav->lifts[lift_index(game, c)] = (lift_rise){rise, rise};
    }
}

// Sets the doors and lifts round a leap as they will be, and returns a hash of them.
static uint64_t prepare_world(navigator *nav, const cub_game *game, cell a, cell b) {
    const cub_scene *scene = game->scene;
    const cell_list *lifts = &scene->mechanisms.lift_cells;
    const cell_box box = cell_box_widen(
        (cell_box){{MIN(a.x, b.x), MIN(a.y, b.y)}, {MAX(a.x, b.x), MAX(a.y, b.y)}}, 1);
    uint64_t hash = HASH_START;
    for (uint32_t i = cell_list_next_in(&scene->doors, box, 0); i < scene->doors.count;
         i = cell_list_next_in(&scene->doors, box, i + 1)) {
        // Nobody opens a door in mid-air.
        const cell c = scene->doors.cells[i];
        const bool is_at_end = cell_equals(c, a) || cell_equals(c, b);
        const bool is_open =
            !door_obstacle(game, c) && (is_at_end || tile_is_receiver(tile_at(scene, c)));
        const int32_t opening = is_open ? CELL : 0;
        nav->doors[i] = (door_opening){opening, opening};
        hash = hash_byte(hash, opening > 0);
    }
    for (uint32_t i = cell_list_next_in(lifts, box, 0); i < lifts->count;
         i = cell_list_next_in(lifts, box, i + 1)) {
        const uint32_t index = scene->mechanisms.lift_of[i];
        const bool is_up = game->lifts[index].wants_top && game->lifts[index].ticks_left == 0;
        const int32_t rise = is_up ? (int32_t)tile_at(scene, lifts->cells[i])->platform.rises : 0;
        nav->lifts[index] = (lift_rise){rise, rise};
        hash = hash_byte(hash, is_up);
    }
    return hash;
}

static bool try_leap(navigator *nav, const cub_game *game, cell from, cell onto, fixed from_floor,
                     fixed onto_floor) {
    const world w = {game->scene, nav->doors, nav->lifts};
    set_floor(nav, game, onto, onto_floor);
    set_floor(nav, game, from, from_floor);
    const vec2 at = vec2_cell_center(from);
    const pose facing = {at.x, at.y, heading_of(vec2_subtract(vec2_cell_center(onto), at))};
    const player p = player_at(&w, facing);
    leap found;
    return leap_find(&w, &p, (steering){0}, from, onto, nav->is_daring, &found);
}

static bool recall_or_try_leap(navigator *nav, const cub_game *game, const nav_edge *e) {
    const cell from = nav->graph.cells[e->from];
    const cell onto = nav->graph.cells[e->onto];
    const bool is_beside = abs(from.x - onto.x) + abs(from.y - onto.y) == 1;
    const floor_span start = traversal_floor_span(game, from);
    const fixed end = (is_beside ? traversal_floor_span(game, onto) : coming_span(game, onto)).low;
    const fixed facts[] = {e - nav->graph.edges, nav->is_daring, start.low / HEIGHT_GRAIN,
                           start.high / HEIGHT_GRAIN, end / HEIGHT_GRAIN};
    uint64_t key = prepare_world(nav, game, from, onto);
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        key = hash_number(key, (uint64_t)facts[i]);
    }
    if (hash_set_add(&nav->tried_leaps, nav->storage, key) &&
        (try_leap(nav, game, from, onto, start.high, end) ||
         (start.low < start.high && try_leap(nav, game, from, onto, start.low, end)))) {
        hash_set_add(&nav->possible_leaps, nav->storage, key);
    }
    return hash_set_has(&nav->possible_leaps, key);
}

bool traversal_can_leap(navigator *nav, const cub_game *game, uint32_t signature, nav_edge *e) {
    const uint32_t state = e->is_near_mechanism ? signature : 1u + nav->is_daring;
    if (e->tried_in != state && watchdog_allows(nav->watch)) {
        e->tried_in = state;
        e->is_possible = recall_or_try_leap(nav, game, e);
    }
    return e->is_possible;
}

static uint32_t cost_of_entering(const cub_game *game, cell c, const tile *left) {
    const tile *t = tile_at(game->scene, c);
    switch (t->kind) {
    case TILE_DOOR:
        return COST_OF_DOOR;
    case TILE_ENEMY:
        return traversal_rooted_enemy(game, c) ? COST_OF_ROOTED_ENEMY : 0;
    case TILE_ITEM:
        return label_is_set(&t->sends) ? COST_OF_PULSE : 0;
    case TILE_FLOOR:
        return MIN(t->platform.damage, MOST_DAMAGE_COUNTED) * COST_OF_DAMAGE +
               (tile_is_lift(t) && t != left ? COST_OF_LIFT : 0u) +
               (tile_is_plate(t) ? COST_OF_PULSE : 0u) +
               (tile_is_teleporter(t) ? COST_OF_TELEPORT : 0u);
    default:
        return 0;
    }
}

uint32_t traversal_cost(const navigator *nav, const cub_game *game, const nav_edge *e) {
    const cell from = nav->graph.cells[e->from];
    const cell onto = nav->graph.cells[e->onto];
    const uint32_t entering = cost_of_entering(game, onto, tile_at(game->scene, from)) +
                              (e->has_failed ? COST_OF_FAILED_MOVE : 0u);
    if (e->kind == MOVE_DIAGONAL) {
        return entering + COST_OF_DIAGONAL;
    }
    if (e->kind == MOVE_LEAP) {
        // Short leaps are the safer ones.
        const int32_t square =
            (from.x - onto.x) * (from.x - onto.x) + (from.y - onto.y) * (from.y - onto.y);
        return entering + COST_OF_LEAP + (uint32_t)square * COST_OF_CELL / 2;
    }
    const cell_heights a = scene_heights(game->scene, from);
    const cell_heights b = scene_heights(game->scene, onto);
    return entering + COST_OF_CELL +
           (b.ceiling - b.floor < STANDING_HEIGHT ? COST_OF_CROUCHING : 0u) +
           (e->kind == MOVE_WALK && a.floor - b.floor > STEP_HEIGHT ? COST_OF_DROP : 0u);
}

uint32_t traversal_player_node(const navigator *nav, const cub_game *game) {
    const world w = game_world(game);
    const cell own = vec2_cell(player_position(game));
    if (player_altitude(game) - world_floor(&w, own) > STEP_HEIGHT) {
        const footprint f = body_footprint(&w, player_position(game));
        for (const neighbour *n = f.cells; n < f.cells + f.count; n++) {
            const uint32_t node = nav_node(&nav->graph, n->cell);
            if (node != NO_NODE && !n->is_beyond_portal &&
                n->range.floor == player_altitude(game)) {
                return node;
            }
        }
    }
    return nav_node(&nav->graph, own);
}
