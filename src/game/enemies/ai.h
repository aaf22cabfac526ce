// What enemies decide. Each sleeps until it sees or hears the player, and then gives chase, attacks
// when it can, flinches when it is hit, and dies.
#pragma once

#include "game/state.h"

// False if memory runs out.
bool enemies_create(enemy_pool *h, arena *storage, const cub_scene *scene);
void enemies_reset(enemy_pool *h, const cub_scene *scene);

void enemies_advance(cub_game *game);

// Wakes those who can hear the player's shot. It travels round corners, and stops at shut doors.
void enemies_hear(cub_game *game);

void enemies_wound(cub_game *game, enemy *e, uint32_t damage);

// The ticks since it took on its mood.
static inline uint32_t enemy_ai_state_age(const enemy_pool *h, const enemy *e) {
    const uint64_t age = h->clock - e->ai_state_began;
    return age < LONG_AGO ? (uint32_t)age : LONG_AGO;
}

// The blow lands two thirds of the way through an attack.
static inline uint32_t enemy_attack_ticks(const enemy *e) {
    return ticks_in(e->tile->enemy.windup) * 3 / 2 + 1;
}
