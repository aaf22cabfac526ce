// Whether a cell can be entered. The answer depends on who or what is asking. A door that
// receives a channel lets nobody by until it is open. For heights, see crossing.h.
#pragma once

#include "world/world.h"

typedef enum passage {
    PASSAGE_BODY,   // a body, right now: a door must already be open wide enough
    PASSAGE_WALKER, // a player planning a path, who can open any door that is not locked
    PASSAGE_ENEMY,  // an enemy planning a path, who opens neither locked nor secret doors
    PASSAGE_SOUND,  // passes solid sprites, windows, bars, and any door that is not fully shut
} passage;

// The cell may be in the border round the map. It is inline because `who` is usually a constant.
static inline bool world_is_passable(const world *w, cell c, passage who) {
    const tile *t = scene_tile(w->scene, c.x, c.y);
    if (who == PASSAGE_SOUND ? !tile_is_walkable(t) : tile_is_obstacle(t)) {
        return false;
    }
    if (t->kind != TILE_DOOR) {
        return true;
    }
    if (who != PASSAGE_SOUND && tile_is_receiver(t)) {
        return world_door_lets_pass(w, c);
    }
    switch (who) {
    case PASSAGE_WALKER:
        return !tile_is_locked(t);
    case PASSAGE_ENEMY:
        return !(t->secret || tile_is_locked(t)) || world_door_lets_pass(w, c);
    case PASSAGE_SOUND:
        return t->bars || world_door_opening(w, c) > 0;
    default:
        return world_door_lets_pass(w, c);
    }
}

// PASSAGE_WALKER, for a player who has these keys.
static inline bool world_is_passable_with_keys(const world *w, cell c, const label_set *keys) {
    const tile *t = scene_tile(w->scene, c.x, c.y);
    return world_is_passable(w, c, PASSAGE_WALKER) ||
           (tile_is_locked(t) && !tile_is_receiver(t) && label_set_has(keys, &t->door.key));
}
