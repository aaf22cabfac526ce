// The state machine of an enemy. Each sleeps until it sees or hears the player. Then it chases,
// attacks when it can, flinches when it is hit, and dies.
#pragma once

#include "game/difficulty.h"

// Sets up what the enemies need outside the block. If memory runs out, the level's arena knows.
void enemies_prepare(cub_game *game);
void enemies_reset(cub_game *game);

void enemies_advance(cub_game *game);

// Wakes those who can hear the player's shot. It travels round corners and through portals, and
// stops at shut doors.
void enemies_hear(cub_game *game);

void enemies_wound(cub_game *game, enemy *e, uint32_t damage);

// The ticks since it entered its state.
static inline uint32_t enemy_ai_state_age(const cub_game *game, const enemy *e) {
    const uint64_t age = game->state->level_clock - e->ai_state_began;
    return age < LONG_AGO ? (uint32_t)age : LONG_AGO;
}

// The blow lands two thirds of the way through an attack.
static inline uint32_t enemy_attack_ticks(const cub_game *game, const tile *t) {
    return difficulty_enemy_ticks(game, t->enemy.windup) * 3 / 2 + 1;
}

// Whether it is a phantom that only mirrors show at the moment.
static inline bool enemy_is_hidden(const cub_game *game, const enemy *e) {
    return enemy_tile(game, e)->enemy.is_phantom &&
           (e->ai_state == ASLEEP || e->ai_state == CHASING);
}
