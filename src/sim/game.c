#include "sim/game.h"

#include "sim/reach.h"

bool game_start(cub_game *game) {
    game->player = player_at(game->scene->spawn);
    return doors_create(&game->doors, &game->memory, game->scene);
}

void game_place(cub_game *game, pose p) {
    game->player = player_at(p);
    const cell c = spot_cell(game->player.now.at);
    if (scene_tile(game->scene, c.x, c.y)->kind == TILE_DOOR) {
        doors_open_at_once(&game->doors, c);
    }
}

// Holding the button opens each door as it comes within reach. Only a fresh press shuts one, and
// only once it can be passed, so that an impatient player does not undo the first press.
static void use_door(cub_game *game, cub_input input) {
    const bool is_held = input.buttons & CUB_USE;
    const stance *s = &game->player.now;
    game->use_is_spent &= is_held;
    cell c;
    if (!is_held || game->use_is_spent || !reach_door(&game->doors, s->at, s->heading, &c)) {
        return;
    }
    if (!doors_want_open(&game->doors, c)) {
        doors_open(&game->doors, c);
    } else if (!(game->held & CUB_USE) && doors_let_pass(&game->doors, c)) {
        doors_shut(&game->doors, c);
        game->use_is_spent = true;
    }
}

void game_step(cub_game *game, cub_input input) {
    player *p = &game->player;
    p->before = p->now;
    player_turn(p, input);
    use_door(game, input);
    body_hold_doors(&game->doors, p->now.at);
    doors_advance(&game->doors);
    player_walk(p, &game->doors, input);
    player_rise_and_fall(p, input);
    game->held = input.buttons;
    game->tick++;
}

view game_view(const cub_game *game, fixed lag) {
    const stance now = game->player.now;
    const stance before = game->player.before;
    const fixed turn = angle_wrap(before.heading - now.heading + HALF_TURN) - HALF_TURN;
    return (view){
        .scene = game->scene,
        .camera = {view_blend(now.at.x, before.at.x, lag), view_blend(now.at.y, before.at.y, lag),
                   angle_wrap(view_blend(now.heading, now.heading + turn, lag))},
        .eye_height = view_blend(now.eye_height, before.eye_height, lag),
        .pitch = view_blend(now.pitch, before.pitch, lag),
        .tick = game->tick,
        .lag = lag,
        .doors = game->doors.openings,
    };
}
