#include "game/items.h"

void items_create(item_pool *all, arena *storage, const cub_scene *scene) {
    const size_t most = (size_t)scene->items.count + scene->enemies.count;
    all->is_taken = arena_alloc(storage, most, sizeof *all->is_taken);
    all->droppers = arena_alloc(storage, scene->enemies.count, sizeof *all->droppers);
}

void items_reset(item_pool *all, const cub_scene *scene) {
    all->count = scene->items.count;
    memset(all->is_taken, false, all->count * sizeof *all->is_taken);
}

item items_get(const cub_game *game, uint32_t index) {
    const cub_scene *scene = game->scene;
    if (game->items.is_taken[index]) {
        return (item){0};
    }
    if (index < scene->items.count) {
        const cell c = scene->items.cells[index];
        return (item){scene_tile(scene, c.x, c.y), vec2_cell_center(c)};
    }
    const enemy *e = &game->enemy_pool.enemies[game->items.droppers[index - scene->items.count]];
    return (item){&scene->tiles[e->tile->enemy.drops], e->at};
}

void items_drop(cub_game *game, uint32_t enemy_index) {
    item_pool *all = &game->items;
    const uint32_t index = all->count++;
    all->is_taken[index] = false;
    all->droppers[index - game->scene->items.count] = enemy_index;
    game->enemy_pool.enemies[enemy_index].dropped_item = index;
}

bool items_dropped_by(const cub_game *game, uint32_t enemy_index, uint32_t *index) {
    const enemy *e = &game->enemy_pool.enemies[enemy_index];
    *index = e->dropped_item;
    return e->tile->enemy.drops != 0;
}
