// The items of a level. The scene's come first, and then those that enemies have dropped, in the
// order they fell. A dropped item lies where its enemy does, so the list of dead enemies finds it.
#pragma once

#include "game/state.h"

typedef struct item {
    const tile *tile;
    vec2 at;
} item;

void items_reset(cub_game *game);

// Whether or not it has been taken.
item items_get(const cub_game *game, uint32_t index);

// Adds the item that a dead enemy leaves.
void items_drop(cub_game *game, enemy *dead);
// Its index. False if this enemy leaves none.
bool items_dropped_by(const cub_game *game, const enemy *dead, uint32_t *index);
