#include "game/item_list.h"

#include "game/state_memory.h"

void items_reset(cub_game *game) {
    game->state->item_count = game->scene->items.count;
    game_clear_part(game, PART_TAKEN);
    game_clear_part(game, PART_DROPPERS);
}

item items_get(const cub_game *game, uint32_t index) {
    const cub_scene *scene = game->scene;
    if (index < scene->items.count) {
        const cell c = scene->items.cells[index];
        return (item){scene_tile(scene, c.x, c.y), vec2_cell_center(c)};
    }
    const enemy *e = &game->enemies[game->droppers[index - scene->items.count]];
    return (item){&scene->tiles[enemy_tile(game, e)->enemy.drops], e->at};
}

void items_drop(cub_game *game, enemy *dead) {
    dead->dropped_item = game->state->item_count++;
    game->droppers[dead->dropped_item - game->scene->items.count] = enemy_index(game, dead);
}

bool items_dropped_by(const cub_game *game, const enemy *dead, uint32_t *index) {
    *index = dead->dropped_item;
    return enemy_tile(game, dead)->enemy.drops != 0;
}
