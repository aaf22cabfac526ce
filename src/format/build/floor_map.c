#include "format/build/floor_map.h"

static bool has_own_surface(const tile *t) {
    return t->floor.kind != SURFACE_UNSET || t->ceiling.kind != SURFACE_UNSET;
}

// The most common floor beside the cell. With only sprites beside it, that of an earlier one.
static uint8_t floor_of_neighbours(const cub_scene *scene, ptrdiff_t at) {
    const ptrdiff_t steps[] = {-1, -scene->grid.stride, 1, scene->grid.stride};
    const uint8_t *cell_here = scene->grid.cells + at;
    uint8_t best = CELL_FLOOR;
    int most = 0;
    for (int i = 0; i < 4; i++) {
        const uint8_t c = cell_here[steps[i]];
        const tile *t = &scene->tiles[c];
        int votes = i < 2 && tile_is_walkable(t) && !tile_has_panel(t);
        for (int j = 0; j < 4 && t->kind == TILE_FLOOR; j++) {
            votes += 2 * (cell_here[steps[j]] == c);
        }
        if (votes > most) {
            most = votes;
            best = t->kind == TILE_FLOOR ? c : scene->ground.cells[at + steps[i]];
        }
    }
    return best;
}

void floor_map_build(cub_scene *scene) {
    bool varies = false;
    for (size_t c = 0; c < TILE_COUNT; c++) {
        varies |=
            c != CELL_FLOOR && (has_own_surface(&scene->tiles[c]) ||
                                (scene->tiles[c].kind == TILE_FLOOR && scene->tiles[c].glows));
    }
    const grid *g = &scene->grid;
    if (!varies || !grid_create(&scene->ground, &scene->memory, g->width, g->height, CELL_FLOOR)) {
        return;
    }
    const cell spawn = {(int32_t)(scene->spawn.x / CELL), (int32_t)(scene->spawn.y / CELL)};
    for (int32_t y = 0; y < g->height; y++) {
        for (int32_t x = 0; x < g->width; x++) {
            const ptrdiff_t at = grid_index(g, x, y);
            const tile *t = &scene->tiles[g->cells[at]];
            const bool is_spawn = x == spawn.x && y == spawn.y;
            if (!is_spawn && (t->kind == TILE_FLOOR || has_own_surface(t))) {
                scene->ground.cells[at] = g->cells[at];
            } else if (tile_is_walkable(t) && !tile_has_panel(t)) {
                scene->ground.cells[at] = floor_of_neighbours(scene, at);
            }
        }
    }
}
