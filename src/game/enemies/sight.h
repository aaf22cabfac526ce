// What an enemy sees of the player: directly, or through one portal.
#pragma once

#include "game/state.h"
#include "world/vec3.h"

// Whether it sees the player's eye, no further off than `distance`. If so, it remembers the
// shortest line of sight.
bool sight_look(const cub_game *game, enemy *e, fixed distance);

// Where the player's feet seem to be, to one who looks into this portal.
vec3 sight_target_through_portal(const cub_game *game, uint32_t portal_index);

// The same along the line of sight that it remembers.
static inline vec3 sight_target(const cub_game *game, const enemy *e) {
    return e->seen_through ? sight_target_through_portal(game, e->seen_through - 1)
                           : vec3_at(player_position(game), player_altitude(game));
}

// In a flat scene, a jump takes the player no further from it.
static inline bool sight_target_is_within(const cub_game *game, const enemy *e, fixed distance) {
    return game->scene->heights
               ? vec3_is_within(vec3_at(e->at, e->altitude), sight_target(game, e), distance)
               : vec2_is_within(e->at, player_position(game), distance);
}

// Where it looks and shoots from.
vec3 sight_eye(const cub_game *game, const enemy *e);
// The player's eye, if the feet are at `target`.
static inline vec3 sight_player_eye(const cub_game *game, vec3 target) {
    return vec3_at(vec3_xy(target), target.z + game->state->player.height);
}
