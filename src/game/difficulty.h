// What the difficulty changes. It never changes an enemy's health and never lessens ammunition, so
// a game that `check` passes has enough at each. Fractions round up, so nothing becomes zero.
#pragma once

#include "game/state.h"

static inline uint32_t difficulty_damage(const cub_game *game, uint32_t damage) {
    static const uint32_t halves[] = {
        [CUB_DIFFICULTY_NORMAL] = 2, [CUB_DIFFICULTY_EASY] = 1, [CUB_DIFFICULTY_HARD] = 3};
    return (damage * halves[game->state->difficulty] + 1) / 2;
}

// The health or the ammunition of an item that is picked up.
static inline uint32_t difficulty_supply(const cub_game *game, uint32_t amount) {
    return game->state->difficulty == CUB_DIFFICULTY_EASY ? (amount * 3 + 1) / 2 : amount;
}

// How long an enemy winds up, reloads or flinches.
static inline uint32_t difficulty_enemy_ticks(const cub_game *game, fixed time) {
    const uint32_t ticks = ticks_in(time);
    return game->state->difficulty == CUB_DIFFICULTY_HARD ? (ticks * 2 + 2) / 3 : ticks;
}
