#include "game/step.h"

#include "base/macros.h"
#include "game/enemies/ai.h"
#include "game/enemies/spatial_hash.h"
#include "game/events.h"
#include "game/level.h"
#include "game/player/door_use.h"
#include "game/player/inventory.h"
#include "game/player/weapons.h"
#include "game/projectiles.h"
#include "game/sprites.h"

enum { FOOTFALL = 3 * CELL / 2 };

void game_place(cub_game *game, pose p) {
    game->player = player_at(p);
    const cell c = vec2_cell(game->player.now.at);
    if (scene_tile(game->scene, c.x, c.y)->kind == TILE_DOOR) {
        doors_open_at_once(&game->doors, c);
    }
}

static void walk(cub_game *game, cub_input input) {
    player *p = &game->player;
    player_walk(p, &game->doors, input);
    p->now.at = crowd_admit(&game->enemy_pool, &game->doors, p->before.at, p->now.at);
    player_rise_and_fall(p, input);

    const fixed stride =
        p->altitude > 0 ? 0 : vec2_rough_length(vec2_subtract(p->now.at, p->before.at));
    if (game->hud.stride % FOOTFALL + stride >= FOOTFALL) {
        events_occasion(game, OCCASION_STEP);
    }
    game->hud.stride += stride;
    game->hud.pace += (MIN(stride * 20, CELL) - game->hud.pace) / 6;
}

static void play(cub_game *game, cub_input input, uint32_t pressed) {
    player_turn(&game->player, input);
    door_use_use(game, input);
    walk(game, input);
    if (!game->scene->is_game) {
        return;
    }
    game->tally.ticks++;
    game->reloading -= game->reloading > 0;
    inventory_collect(game);
    weapons_choose(game, pressed);
    if (input.buttons & CUB_FIRE) {
        weapons_fire(game, pressed & CUB_FIRE);
    }
    level_watch_exits(game);
}

static void lie_dead(cub_game *game, uint32_t pressed) {
    player_collapse(&game->player);
    if (game->hud.progress_age >= RESTART_TICKS && pressed & (CUB_USE | CUB_FIRE)) {
        // Otherwise a player who limped into a level might never get through it.
        game->at_entry.health = MAX(game->at_entry.health, FULL_HEALTH);
        level_restart(game);
    }
}

static void advance_world(cub_game *game) {
    doors_hold_open(&game->doors, game->player.now.at);
    if (game->scene->is_game) {
        enemies_advance(game);
        missiles_advance(game);
    }
    doors_advance(&game->doors);
    door_use_creak(game);
}

void game_step(cub_game *game, cub_input input) {
    const uint32_t pressed = input.buttons & ~game->held;
    game->player.before = game->player.now;
    events_age(game);
    if (game->hud.progress == PROGRESS_PLAYING) {
        play(game, input, pressed);
    } else if (game->hud.progress == PROGRESS_DEAD) {
        lie_dead(game, pressed);
    }
    advance_world(game);
    game->held = input.buttons;
    game->tick++;
}

view game_view(const cub_game *game, fixed lag) {
    const stance now = game->player.now;
    const stance before = game->player.before;
    const fixed turn = angle_wrap(before.heading - now.heading + HALF_TURN) - HALF_TURN;
    view v = {
        .scene = game->scene,
        .camera = {view_blend(now.at.x, before.at.x, lag), view_blend(now.at.y, before.at.y, lag),
                   angle_wrap(view_blend(now.heading, now.heading + turn, lag))},
        .eye_height = view_blend(now.eye_height, before.eye_height, lag),
        .pitch = view_blend(now.pitch, before.pitch, lag),
        .tick = game->tick,
        .lag = lag,
        .doors = game->doors.openings,
        .hud = game->scene->is_game ? game->hud : (hud){0},
    };
    if (game->scene->is_game) {
        looks_list_sprite_instances(game, v.sprite_instances);
    }
    return v;
}
