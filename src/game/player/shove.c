#include "game/player/shove.h"

#include "base/macros.h"

// Each tick takes this part of what is left, so that a shove slows down before it ends.
enum { EASING = 4, SLOWEST_STEP = RUN_STEP / 5 };

void shove_begin(cub_game *game, vec2 from, fixed distance) {
    const vec2 away = vec2_subtract(player_position(game), from);
    const fixed length = MAX(vec2_length(away), 1);
    game->state->shove = vec2_scale(away, distance, length);
}

vec2 shove_take_step(cub_game *game, bool is_on_floor) {
    vec2 *left = &game->state->shove;
    if (!is_on_floor || (left->x == 0 && left->y == 0)) {
        return *left = (vec2){0, 0};
    }
    const fixed length = vec2_length(*left);
    const fixed pace = CLAMP(length / EASING, SLOWEST_STEP, RUN_STEP);
    const vec2 step = length <= pace ? *left : vec2_scale(*left, pace, length);
    *left = vec2_subtract(*left, step);
    return step;
}
