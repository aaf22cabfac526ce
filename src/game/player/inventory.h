// What the player has: picking things up, and taking damage.
#pragma once

#include "game/difficulty.h"

// Makes `to` the inventory. The names that it counts are those of `owner`, which may be `game`.
void inventory_set(cub_game *game, const inventory_state *to, const cub_game *owner);

// Gives what the scene's `held` items hold. After the first level, only their weapons and keys.
void inventory_equip(cub_game *game, bool is_first_level);

// Takes the items in the player's cell, unless they lie far below or above.
void inventory_collect(cub_game *game);

void inventory_add_score(cub_game *game, uint32_t score);

typedef struct blow {
    const tile *attacker; // an enemy or a harmful floor
    uint32_t index;       // of the enemy
    uint32_t damage;
    vec2 from; // where it, or the missile, came from
} blow;

static inline blow blow_of_enemy(const cub_game *game, const enemy *e, vec2 from) {
    const tile *t = enemy_tile(game, e);
    return (blow){t, enemy_index(game, e), difficulty_damage(game, t->enemy.attack.damage), from};
}

void inventory_take_damage(cub_game *game, blow b);

// The item in this scene that declares a weapon, or NULL.
const tile *inventory_weapon_named(const cub_scene *scene, const label *name);
void inventory_wield(cub_game *game, const label *name);
