// What the player has: taking it up, and losing it.
#pragma once

#include "sim/state.h"

// Gives what the scene's `held` items hold. After the first level, only their weapons and keys.
void goods_equip(cub_game *game, bool is_first_level);

// Takes the items in the player's cell.
void goods_collect(cub_game *game);

void goods_add_score(cub_game *game, uint32_t score);
void goods_hurt(cub_game *game, uint32_t damage, spot from);

// The item in this scene that declares a weapon, or NULL.
const tile *goods_weapon_named(const cub_scene *scene, const label *name);
void goods_wield(cub_game *game, const label *name);
