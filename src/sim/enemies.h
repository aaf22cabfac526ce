// What enemies decide. Each sleeps until it sees or hears the player, and then gives chase, attacks
// when it can, flinches when it is hit, and dies.
#pragma once

#include "sim/state.h"

// False if memory runs out.
bool enemies_create(horde *h, arena *home, const cub_scene *scene);
void enemies_reset(horde *h, const cub_scene *scene);

void enemies_advance(cub_game *game);

// Wakes those who can hear the player's shot. It travels round corners, and stops at shut doors.
void enemies_hear(cub_game *game);

void enemies_wound(cub_game *game, enemy *e, uint32_t damage);

// The ticks since it took on its mood.
static inline uint32_t enemy_mood_age(const horde *h, const enemy *e) {
    const uint64_t age = h->clock - e->mood_began;
    return age < LONG_AGO ? (uint32_t)age : LONG_AGO;
}

// The blow lands two thirds of the way through an attack.
static inline uint32_t enemy_attack_ticks(const enemy *e) {
    return ticks_in(e->tile->enemy.windup) * 3 / 2 + 1;
}
