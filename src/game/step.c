#include "game/step.h"

#include "base/macros.h"
#include "game/doors.h"
#include "game/enemies/ai.h"
#include "game/enemies/spatial_hash.h"
#include "game/events.h"
#include "game/hud_view.h"
#include "game/level.h"
#include "game/player/door_use.h"
#include "game/player/inventory.h"
#include "game/player/weapons.h"
#include "game/projectiles.h"
#include "game/sprites.h"

// The distance from one footstep to the next.
enum { STRIDE_LENGTH = 3 * CELL / 2 };

void game_place(cub_game *game, pose p) {
    const world w = game_world(game);
    game->state->player = player_at(&w, p);
    const cell c = vec2_cell(player_position(game));
    if (scene_tile(game->scene, c.x, c.y)->kind == TILE_DOOR) {
        door_open_at_once(game, c);
    }
}

static void walk(cub_game *game, cub_input input) {
    player *p = &game->state->player;
    const world w = game_world(game);
    player_walk(p, &w, input);
    p->now.at = slide_past_enemies(game, p->before.at, p->now.at);
    player_rise_and_fall(p, input);

    const fixed stride =
        p->altitude > 0 ? 0 : vec2_rough_length(vec2_subtract(p->now.at, p->before.at));
    if (game->state->stride % STRIDE_LENGTH + stride >= STRIDE_LENGTH) {
        events_cue(game, CUE_STEP);
    }
    game->state->stride += stride;
    game->state->pace += (MIN(stride * 20, CELL) - game->state->pace) / 6;
}

static void play(cub_game *game, cub_input input, uint32_t pressed) {
    player_turn(&game->state->player, input);
    door_use_step(game, input);
    walk(game, input);
    if (!game->scene->is_game) {
        return;
    }
    game->state->tally.ticks++;
    game->state->reloading -= game->state->reloading > 0;
    inventory_collect(game);
    weapons_choose(game, pressed);
    if (input.buttons & CUB_FIRE) {
        weapons_fire(game, pressed & CUB_FIRE);
    }
    level_check_exits(game);
}

static void wait_for_restart(cub_game *game, uint32_t pressed) {
    player_collapse(&game->state->player);
    if (game->state->phase_age >= RESTART_TICKS && pressed & (CUB_USE | CUB_FIRE)) {
        // Otherwise a player who entered a level with little health might never get through it.
        game->state->at_entry.health = MAX(game->state->at_entry.health, FULL_HEALTH);
        level_restart(game);
    }
}

static void advance_world(cub_game *game) {
    doors_hold_open(game, player_position(game));
    if (game->scene->is_game) {
        enemies_advance(game);
        projectiles_advance(game);
    }
    doors_advance(game);
}

void game_step(cub_game *game, cub_input input) {
    const uint32_t pressed = input.buttons & ~game->state->held;
    game->state->player.before = game->state->player.now;
    events_begin_tick(game);
    if (game->state->phase == CUB_PHASE_PLAYING) {
        play(game, input, pressed);
    } else if (game->state->phase == CUB_PHASE_DEAD) {
        wait_for_restart(game, pressed);
    }
    advance_world(game);
    game->state->held = input.buttons;
    game->state->tick++;
    hud_view_update(game);
}

view game_view(const cub_game *game, fixed lag) {
    const stance now = game->state->player.now;
    const stance before = game->state->player.before;
    const fixed turn = angle_wrap(before.heading - now.heading + HALF_TURN) - HALF_TURN;
    view v = {
        .scene = game->scene,
        .camera = {view_blend(now.at.x, before.at.x, lag), view_blend(now.at.y, before.at.y, lag),
                   angle_wrap(view_blend(now.heading, now.heading + turn, lag))},
        .eye_height = view_blend(now.eye_height, before.eye_height, lag),
        .pitch = view_blend(now.pitch, before.pitch, lag),
        .tick = game->state->tick,
        .lag = lag,
        .doors = game->door_openings,
        .lifts = game->lift_rises,
        .switches = game->switches,
    };
    v.reflection = sprites_reflection(game, &v);
    if (game->scene->is_game) {
        v.hud = hud_view(game);
        sprites_list(game, v.sprite_instances);
    }
    const tile *speaker = game_tile(game, game->state->words_tile);
    v.hud.words = speaker ? speaker->says : NULL;
    v.hud.words_age = game->state->words_age;
    return v;
}
