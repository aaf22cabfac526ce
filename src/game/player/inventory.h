// What the player has: picking things up, and taking damage.
#pragma once

#include "game/state.h"

// Makes `to` the inventory. The names that it counts are those of `owner`, which may be `game`.
void inventory_set(cub_game *game, const inventory_state *to, const cub_game *owner);

// Gives what the scene's `held` items hold. After the first level, only their weapons and keys.
void inventory_equip(cub_game *game, bool is_first_level);

// Takes the items in the player's cell.
void inventory_collect(cub_game *game);

void inventory_add_score(cub_game *game, uint32_t score);
// `from` is where the blow or the missile came from.
void inventory_take_damage(cub_game *game, const enemy *attacker, vec2 from);

// The item in this scene that declares a weapon, or NULL.
const tile *inventory_weapon_named(const cub_scene *scene, const label *name);
void inventory_wield(cub_game *game, const label *name);
