#include "game/map_view.h"

#include "game/item_list.h"

static const label *key_of(const cub_game *game, uint32_t index) {
    const label *key = &items_get(game, index).tile->item.gives.key;
    return !game->is_taken[index] && label_is_set(key) ? key : NULL;
}

static const label *key_at(const void *owner, cell c) {
    const cub_game *game = owner;
    const label *key = scene_tile(game->scene, c.x, c.y)->kind == TILE_ITEM
                           ? key_of(game, cell_list_find(&game->scene->items, c.x, c.y))
                           : NULL;
    const cell_list dead = enemy_dead_cells(game);
    for (uint32_t i = cell_list_seek(&dead, c);
         !key && i < dead.count && cell_equals(dead.cells[i], c); i++) {
        uint32_t index;
        key = items_dropped_by(game, &game->enemies[game->dead[i]], &index) ? key_of(game, index)
                                                                            : NULL;
    }
    return key;
}

static cell_box seen_bounds(const cub_game *game) {
    const journal_state *j = game->journal;
    const cell at = vec2_cell(player_position(game));
    if (j->seen_until.x == 0) {
        return (cell_box){at, at};
    }
    return (cell_box){{MIN(j->seen_from.x, at.x), MIN(j->seen_from.y, at.y)},
                      {MAX(j->seen_until.x - 1, at.x), MAX(j->seen_until.y - 1, at.y)}};
}

map_knowledge map_view(const cub_game *game, bool only_seen, bool shows_keys) {
    const grid *g = &game->scene->grid;
    const level_tally *t = &game->state->tally;
    return (map_knowledge){
        .seen = only_seen ? game->seen : NULL,
        .bounds = only_seen ? seen_bounds(game) : (cell_box){{0, 0}, {g->width - 1, g->height - 1}},
        .key_at = shows_keys && game->scene->is_game ? key_at : NULL,
        .owner = game,
        .tally = {game->scene->title, t->enemies, t->items, t->secrets, t->ticks},
    };
}
