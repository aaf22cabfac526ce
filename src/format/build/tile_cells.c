#include "format/build/tile_cells.h"

bool tile_cells_exist(const loader *l, bool (*is_wanted)(const tile *)) {
    for (size_t c = 0; c < TILE_COUNT; c++) {
        if (loader_may_have(l, c) && is_wanted(&l->scene->tiles[c])) {
            return true;
        }
    }
    return false;
}

cell_list tile_cells_list(const loader *l, bool (*is_wanted)(const tile *)) {
    cub_scene *scene = l->scene;
    bool wanted[TILE_COUNT];
    size_t count = 0;
    for (size_t c = 0; c < TILE_COUNT; c++) {
        wanted[c] = is_wanted(&scene->tiles[c]);
        count += wanted[c] ? l->cell_counts[c] : 0;
    }
    cell_list list = {count > 0 ? arena_alloc(&scene->memory, count, sizeof(cell)) : NULL, 0};
    for (int32_t y = 0; list.cells && list.count < count; y++) {
        for (int32_t x = 0; x < scene->grid.width; x++) {
            if (wanted[grid_at(&scene->grid, x, y)]) {
                list.cells[list.count++] = (cell){x, y};
            }
        }
    }
    return list;
}
