#include "game/step.h"

#include "base/macros.h"
#include "game/doors.h"
#include "game/enemies/ai.h"
#include "game/enemies/spatial_hash.h"
#include "game/events.h"
#include "game/hud_view.h"
#include "game/level.h"
#include "game/mechanisms/floor_triggers.h"
#include "game/mechanisms/lifts.h"
#include "game/mechanisms/transit.h"
#include "game/player/inventory.h"
#include "game/player/shove.h"
#include "game/player/use.h"
#include "game/player/weapons.h"
#include "game/projectiles.h"
#include "game/sprites.h"

// The distance from one footstep to the next.
enum { STRIDE_LENGTH = 3 * CELL / 2 };

void game_place(cub_game *game, pose p) {
    const world w = game_world(game);
    game->state->player = player_at(&w, p);
    game->state->has_stepped = game->state->ridden_lift = 0;
    game->state->shove = (vec2){0, 0};
    const cell c = vec2_cell(player_position(game));
    if (scene_tile(game->scene, c.x, c.y)->kind == TILE_DOOR) {
        door_open_at_once(game, c);
    }
}

// Returns whether the player ends on the floor.
static bool move(cub_game *game, cub_input input, fixed *distance) {
    player *p = &game->state->player;
    const world w = game_world(game);
    if (game->scene->heights) {
        p->now.at = body_settle(&w, player_collider(p));
    }
    const collider from = player_collider(p);
    const height_range start = body_range(&w, from.at);
    input.buttons |= start.ceiling - start.floor < STANDING_HEIGHT ? CUB_CROUCH : 0;
    const bool was_on_floor = p->altitude == start.floor && p->climb <= 0;

    player_walk(p, &w, input, shove_take_step(game, was_on_floor));
    p->now.at = slide_past_enemies(game, &from, p->now.at);
    *distance = vec2_rough_length(vec2_subtract(p->now.at, from.at));
    if (!cell_equals(vec2_cell(from.at), vec2_cell(p->now.at))) {
        game->state->has_stepped = false;
        transit_carry_player(game);
    }
    const height_range end = body_range(&w, p->now.at);
    player_rise_and_fall(p, input, end, was_on_floor);
    return p->altitude == end.floor;
}

static void walk(cub_game *game, cub_input input) {
    fixed distance;
    const fixed stride = move(game, input, &distance) ? distance : 0;
    if (game->state->stride % STRIDE_LENGTH + stride >= STRIDE_LENGTH) {
        events_cue(game, CUE_STEP);
    }
    game->state->stride += stride;
    game->state->pace += (MIN(stride * 20, CELL) - game->state->pace) / 6;
}

static void play(cub_game *game, cub_input input, uint32_t pressed) {
    player_turn(&game->state->player, input);
    use_step(game, input);
    walk(game, input);
    floor_triggers_step(game);
    if (!game->scene->is_game) {
        return;
    }
    game->state->tally.ticks++;
    game->state->reloading -= game->state->reloading > 0;
    if (game->state->phase == CUB_PHASE_DEAD) {
        return; // killed by a harmful floor
    }
    inventory_collect(game);
    weapons_choose(game, pressed);
    if (input.buttons & CUB_FIRE) {
        weapons_fire(game, pressed & CUB_FIRE);
    }
    level_check_exits(game);
}

static void wait_for_restart(cub_game *game, uint32_t pressed) {
    const world w = game_world(game);
    player_collapse(&game->state->player, body_range(&w, player_position(game)));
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
    if (game->state->busy_lift_count > 0) {
        lifts_advance(game);
    }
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

// A switch and a teleporter change the picture at once, with nothing left in motion.
static bool may_have_changed_at_once(const cub_game *game) {
    bool any = game->state->held & CUB_USE && game->scene->mechanisms.switches.count > 0;
    for (uint32_t i = 0; i < game->event_count; i++) {
        any |= game->events[i].kind == CUB_EVENT_TELEPORT;
    }
    return any;
}

bool game_is_animating(const cub_game *game) {
    const game_state *s = game->state;
    return game->scene->is_game || game->scene->is_animated || s->busy_door_count > 0 ||
           s->busy_lift_count > 0 || hud_view_words(game) || player_is_moving(&s->player) ||
           may_have_changed_at_once(game) ||
           (game->scene->player_picture.frames && s->pace > WALKING_PACE);
}

view game_view(const cub_game *game, fixed lag) {
    const world w = game_world(game);
    const stance eye = player_stance_with_lag(&game->state->player, &w, lag);
    view v = {
        .scene = game->scene,
        .camera = {eye.at.x, eye.at.y, eye.heading},
        .eye_height = eye.eye_height,
        .pitch = eye.pitch,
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
    v.hud.words = hud_view_words(game);
    v.hud.words_age = game->state->words_age;
    return v;
}
