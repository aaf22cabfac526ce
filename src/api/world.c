// The public calls for the map and its moving parts.
#include <float.h>

#include "api/label_or_null.h"
#include "cub3d.h"
#include "game/state.h"
#include "world/portal.h"

cub_map_size cub_scene_map_size(const cub_scene *scene) {
    return (cub_map_size){scene->grid.width, scene->grid.height};
}

static uint8_t character_at(const cub_scene *scene, int32_t x, int32_t y) {
    return grid_contains(&scene->grid, x, y) ? grid_at(&scene->grid, x, y) : CELL_VOID;
}

static const tile *tile_at(const cub_scene *scene, int32_t x, int32_t y) {
    return &scene->tiles[character_at(scene, x, y)];
}

// A wall is solid up to its top, so that stands for both its floor and its ceiling.
static cell_heights heights_at(const cub_scene *scene, int32_t x, int32_t y) {
    const tile *t = tile_at(scene, x, y);
    if (t->kind == TILE_VOID) {
        return (cell_heights){0};
    }
    const cell_heights h = scene_heights(scene, (cell){x, y});
    return tile_is_wall(t) ? (cell_heights){h.top, h.top, h.top} : h;
}

cub_cell cub_scene_cell(const cub_scene *scene, int32_t x, int32_t y) {
    static const cub_cell_kind kinds[TILE_KIND_COUNT] = {
        [TILE_VOID] = CUB_CELL_VOID,     [TILE_WALL] = CUB_CELL_WALL,
        [TILE_FLOOR] = CUB_CELL_FLOOR,   [TILE_DOOR] = CUB_CELL_DOOR,
        [TILE_SPRITE] = CUB_CELL_SPRITE, [TILE_ITEM] = CUB_CELL_ITEM,
        [TILE_ENEMY] = CUB_CELL_ENEMY,   [TILE_EXIT] = CUB_CELL_EXIT,
        [TILE_SWITCH] = CUB_CELL_SWITCH, [TILE_PORTAL] = CUB_CELL_PORTAL,
        [TILE_WINDOW] = CUB_CELL_WINDOW,
    };
    const tile *t = tile_at(scene, x, y);
    const cell_heights h = heights_at(scene, x, y);
    return (cub_cell){.kind = kinds[t->kind],
                      .tile = character_at(scene, x, y),
                      .is_solid = tile_is_obstacle(t),
                      .is_secret = t->secret,
                      .is_mirror = t->mirror,
                      .is_see_through = t->bars || t->kind == TILE_WINDOW,
                      .key = tile_is_locked(t) ? t->door.key.letters : NULL,
                      .floor = fixed_to_cells(h.floor),
                      .ceiling = h.ceiling == HEIGHT_SKY ? DBL_MAX : fixed_to_cells(h.ceiling),
                      .rises = tile_is_lift(t) ? fixed_to_cells(t->platform.rises) : 0,
                      .sends = label_or_null(&t->sends),
                      .receives = label_or_null(&t->receives),
                      .pair = label_or_null(&t->pair),
                      .words = t->says,
                      .damage = t->kind == TILE_FLOOR ? t->platform.damage : 0};
}

// NULL unless the cell has a portal or a teleporter that is one of a pair.
static const cell *other_end(const cub_scene *scene, cell c) {
    const mechanisms *m = &scene->mechanisms;
    const portal *entry = portal_at(scene, c);
    if (entry) {
        return &portal_exit(scene, entry)->at;
    }
    const uint32_t i = cell_list_seek(&m->teleporters, c);
    return i < m->teleporters.count && cell_equals(m->teleporters.cells[i], c)
               ? &m->teleporters.cells[m->destinations[i]]
               : NULL;
}

bool cub_scene_other_end(const cub_scene *scene, int32_t *x, int32_t *y) {
    const cell *other =
        grid_contains(&scene->grid, *x, *y) ? other_end(scene, (cell){*x, *y}) : NULL;
    if (other) {
        *x = other->x;
        *y = other->y;
    }
    return other != NULL;
}

double cub_game_door_opening(const cub_game *game, int32_t x, int32_t y) {
    const world w = game_world(game);
    const bool is_door = tile_at(w.scene, x, y)->kind == TILE_DOOR;
    return is_door ? fixed_to_cells(world_door_opening(&w, (cell){x, y})) : 0;
}

double cub_game_floor(const cub_game *game, int32_t x, int32_t y) {
    const world w = game_world(game);
    return fixed_to_cells(tile_is_lift(tile_at(w.scene, x, y)) ? world_floor(&w, (cell){x, y})
                                                               : heights_at(w.scene, x, y).floor);
}

bool cub_game_switch_is_on(const cub_game *game, int32_t x, int32_t y) {
    return tile_at(game->scene, x, y)->kind == TILE_SWITCH &&
           game->switches[cell_list_find(&game->scene->mechanisms.switches, x, y)];
}
