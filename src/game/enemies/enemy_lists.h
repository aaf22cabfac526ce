// Finds the enemies that matter, so that sleeping and dead ones cost nothing when they are far off.
//
// A sleeping enemy is still in the cell where it started, so the scene's list finds it by place.
// Those that are awake have a list by index, and the dead have one by place.
#pragma once

#include "base/macros.h"
#include "game/state.h"

void enemy_lists_add_awake(cub_game *game, uint32_t index);
// The enemy must be awake.
void enemy_lists_move_to_dead(cub_game *game, uint32_t index);

// Goes through every enemy that is awake, and those asleep within a box, in order of index. The one
// that it has just given may be woken meanwhile.
typedef struct enemy_search {
    const cub_game *game;
    cell_box box;
    uint32_t least;   // every lower index is done
    uint32_t sleeper; // the index of the next one that is asleep
    uint32_t awake;   // how far it is along the list of those that are awake
} enemy_search;

enemy_search enemy_search_begin(const cub_game *game, cell_box box);

// The first index from `from` on of one that is asleep in the box, or else the number of enemies.
uint32_t enemy_search_sleeper(const enemy_search *s, uint32_t from);

// False after the last.
static inline bool enemy_search_next(enemy_search *s, uint32_t *index) {
    const cub_game *game = s->game;
    const uint32_t count = game->layout.lengths[PART_ENEMIES];
    const uint32_t awake_count = game->state->awake_count;
    while (s->awake < awake_count && game->awake[s->awake] < s->least) {
        s->awake++;
    }
    const uint32_t awake = s->awake < awake_count ? game->awake[s->awake] : count;
    *index = MIN(awake, s->sleeper);
    s->least = *index + 1;
    if (s->sleeper < awake) {
        s->sleeper = enemy_search_sleeper(s, s->least);
    }
    return *index < count;
}
