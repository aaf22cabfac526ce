#include "sim/game.h"

#include "sim/body.h"

enum {
    WALK_STEP = 3 * CELL / CUB_TICKS_PER_SECOND,
    RUN_STEP = 2 * WALK_STEP,
    TURN_STEP = 150 * DEGREE / CUB_TICKS_PER_SECOND,
};

// 1, -1, or 0 if both buttons are held or neither is.
static int axis(cub_input input, uint32_t positive, uint32_t negative) {
    return ((input.buttons & positive) != 0) - ((input.buttons & negative) != 0);
}

static void player_turn(pose *player, cub_input input) {
    player->heading =
        angle_wrap(player->heading + axis(input, CUB_TURN_RIGHT, CUB_TURN_LEFT) * TURN_STEP);
}

static void player_walk(pose *player, const cub_scene *scene, cub_input input) {
    // By eighths of a turn from straight ahead, so that a diagonal is no faster.
    static const int eighths[3][3] = {{5, 4, 3}, {6, -1, 2}, {7, 0, 1}};
    const int turn =
        eighths[axis(input, CUB_FORWARD, CUB_BACK) + 1][axis(input, CUB_RIGHT, CUB_LEFT) + 1];
    if (turn < 0) {
        return;
    }
    const fixed course = player->heading + turn * (QUARTER_TURN / 2);
    const fixed length = input.buttons & CUB_RUN ? RUN_STEP : WALK_STEP;
    const point step = {length * angle_sin(course) / TRIG_ONE,
                        -length * angle_cos(course) / TRIG_ONE};
    const point to = body_move(scene, (point){player->x, player->y}, step);
    player->x = to.x;
    player->y = to.y;
}

void game_start(cub_game *game) {
    game->player = game->player_before = game->scene->spawn;
}

void game_step(cub_game *game, cub_input input) {
    game->player_before = game->player;
    player_turn(&game->player, input);
    player_walk(&game->player, game->scene, input);
}

view game_view(const cub_game *game, fixed lag) {
    const pose now = game->player;
    const pose before = game->player_before;
    const fixed turn = angle_wrap(before.heading - now.heading + HALF_TURN) - HALF_TURN;
    pose camera = {now.x + (before.x - now.x) * lag / CELL, now.y + (before.y - now.y) * lag / CELL,
                   angle_wrap(now.heading + turn * lag / CELL)};
    return (view){game->scene, camera};
}
