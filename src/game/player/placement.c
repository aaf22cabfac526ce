#include "game/player/placement.h"

#include "base/macros.h"
#include "game/enemies/spatial_hash.h"
#include "scene/teleporter.h"

static const cell sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

// If need be, by opening a door.
static bool can_enter(const cub_game *game, cell c) {
    const world w = game_world(game);
    const label_set keys = player_keys(game);
    return world_is_passable_with_keys(&w, c, &keys);
}

// How far the player could bring a cell's floor down, by calling its lift.
static fixed possible_descent(const world *w, cell c) {
    return tile_is_receiver(scene_tile(w->scene, c.x, c.y))
               ? 0
               : world_floor(w, c) - scene_heights(w->scene, c).floor;
}

// Whether the player can get from one cell to the next, by crouching, jumping or riding a lift if
// need be. `*next` is the cell where that step ends.
static bool can_step(const cub_game *game, cell from, cell side, cell *next) {
    const world w = game_world(game);
    neighbour n = world_neighbour(&w, from, (cell){from.x + side.x, from.y + side.y});
    const tile *t = scene_tile(game->scene, from.x, from.y);
    height_range here = world_range(&w, from);
    if (!n.is_beyond_portal) {
        here.floor -= possible_descent(&w, from);
        n.range.floor -= possible_descent(&w, n.cell);
    }
    const fixed lowest = scene_heights(game->scene, from).floor;
    const fixed highest = lowest + (tile_is_lift(t) ? t->platform.rises : 0) + JUMP_HEIGHT;
    const collider body = {.feet = CLAMP(n.range.floor - STEP_HEIGHT, here.floor, highest),
                           .height = CROUCHING_HEIGHT};
    *next = teleporter_pair(game->scene, n.cell);
    return can_enter(game, n.cell) && range_admits(range_intersect(here, n.range), &body);
}

static bool has_headroom(const cub_game *game, cell c) {
    const world w = game_world(game);
    return world_ceiling(&w, c) - world_floor(&w, c) >= CROUCHING_HEIGHT;
}

// Whether nothing happens to a player who is put there.
static bool is_empty(const tile *t) {
    return (t->kind == TILE_FLOOR || t->kind == TILE_SPRITE) && !tile_is_harmful(t) &&
           !tile_is_lift(t) && !tile_is_teleporter(t) && !label_is_set(&t->sends);
}

// Every enemy is still in the middle of its cell, so only one in the same cell can be too near.
static bool can_stay(const cub_game *game, vec2 at) {
    const cell c = vec2_cell(at);
    if (!grid_contains(&game->scene->grid, c.x, c.y) || !can_enter(game, c) ||
        !has_headroom(game, c) ||
        (scene_tile(game->scene, c.x, c.y)->kind == TILE_ENEMY &&
         vec2_is_within(at, vec2_cell_center(c), SEPARATION))) {
        return false;
    }
    bool can_leave = !cell_equals(teleporter_pair(game->scene, c), c);
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        cell next;
        can_leave |= can_step(game, c, sides[i], &next);
    }
    return can_leave || cell_equals(c, vec2_cell(player_position(game)));
}

// In thousandths of a cell, so that the square cannot overflow on the largest map.
static int64_t squared_distance(vec2 a, vec2 b) {
    const vec2 line = vec2_scale(vec2_subtract(a, b), 1000, CELL);
    return line.x * line.x + line.y * line.y;
}

// The cells that a flood fill reaches in one number of steps.
typedef struct frontier {
    cell *cells;
    size_t count, capacity;
} frontier;

typedef struct flood_fill {
    const cub_game *game;
    arena memory;
    grid is_reached;
    frontier next;
    vec2 wanted, nearest;
} flood_fill;

static void reach(flood_fill *f, cell c) {
    uint8_t *is_reached = &f->is_reached.cells[grid_index(&f->is_reached, c.x, c.y)];
    const tile *t = scene_tile(f->game->scene, c.x, c.y);
    if (*is_reached || !has_headroom(f->game, c) || t->kind == TILE_EXIT) {
        return;
    }
    *is_reached = true;
    const vec2 middle = vec2_cell_center(c);
    if (is_empty(t) &&
        squared_distance(middle, f->wanted) < squared_distance(f->nearest, f->wanted)) {
        f->nearest = middle;
    }
    frontier *next = &f->next;
    cell *cells = arena_grow(&f->memory, next->cells, &next->capacity, next->count + 1, sizeof c);
    if (cells) {
        next->cells = cells;
        cells[next->count++] = c;
    }
}

bool placement_find(const cub_game *game, vec2 *at) {
    if (can_stay(game, *at)) {
        return true;
    }
    const grid *map = &game->scene->grid;
    const vec2 spawn = player_position(game);
    flood_fill f = {
        game, {.allocator = game->level_memory.allocator}, .wanted = *at, .nearest = spawn};
    if (grid_create(&f.is_reached, &f.memory, map->width, map->height, false)) {
        reach(&f, vec2_cell(spawn));
    }
    for (frontier now = {0}; f.next.count > 0;) {
        const frontier spare = {now.cells, 0, now.capacity};
        now = f.next;
        f.next = spare;
        for (const cell *c = now.cells; c < now.cells + now.count; c++) {
            for (size_t i = 0; i < COUNT_OF(sides); i++) {
                cell next;
                if (can_step(game, *c, sides[i], &next)) {
                    reach(&f, next);
                }
            }
        }
    }
    *at = f.nearest;
    const bool succeeded = !f.memory.failed;
    arena_release(&f.memory);
    return succeeded;
}
