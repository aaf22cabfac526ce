#include "steer.h"

#include <math.h>

enum { HALF_A_TICK_OF_TURNING = DEGREE * 13 / 10 };

fixed steer_angle_to(const cub_game *game, vec2 target) {
    const vec2 line = vec2_subtract(target, player_position(game));
    const double half_turns = atan2((double)line.x, (double)-line.y) / acos(-1);
    const fixed bearing = (fixed)(half_turns * HALF_TURN);
    return angle_wrap(bearing - game->state->player.now.heading + HALF_TURN) - HALF_TURN;
}

uint32_t steer_key(fixed angle) {
    if (angle > HALF_A_TICK_OF_TURNING) {
        return CUB_TURN_RIGHT;
    }
    return angle < -HALF_A_TICK_OF_TURNING ? CUB_TURN_LEFT : 0;
}
