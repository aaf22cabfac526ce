// The items of a level. The scene's come first, and then those that enemies have dropped, in the
// order they fell. A dropped item lies where its enemy does, so the list of the dead finds it.
#pragma once

#include "game/state.h"

typedef struct item {
    const tile *tile; // NULL once it is taken
    vec2 at;
} item;

// If memory runs out, the arena knows.
void items_create(item_pool *all, arena *storage, const cub_scene *scene);
void items_reset(item_pool *all, const cub_scene *scene);

item items_get(const cub_game *game, uint32_t index);

// Adds the item that a dead enemy leaves.
void items_drop(cub_game *game, uint32_t enemy_index);
// Its index. False if this enemy leaves none.
bool items_dropped_by(const cub_game *game, uint32_t enemy_index, uint32_t *index);
