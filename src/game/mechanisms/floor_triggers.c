#include "game/mechanisms/floor_triggers.h"

#include "game/events.h"
#include "game/mechanisms/channels.h"
#include "game/mechanisms/lifts.h"
#include "game/mechanisms/transit.h"
#include "game/player/inventory.h"

// A harmful floor deals its damage in blows, this many ticks apart.
enum { TICKS_BETWEEN_BLOWS = CUB_TICKS_PER_SECOND / 3 };

static const tile *tile_under_player(const cub_game *game) {
    const cell c = vec2_cell(player_position(game));
    return scene_tile(game->scene, c.x, c.y);
}

static void step_on(cub_game *game, const tile *t) {
    events_say(game, t);
    if (tile_is_plate(t)) {
        events_sound(game, t->sound, player_position(game));
        channel_send(game, t);
    }
}

// Each blow is for the time until the next, so even the briefest touch hurts.
static void harm(cub_game *game, const tile *t) {
    game_state *s = game->state;
    if (s->harm_ticks == 0) {
        s->harm_ticks = TICKS_BETWEEN_BLOWS;
        s->harm += difficulty_damage(game, t->platform.damage * TICKS_BETWEEN_BLOWS);
        // The HUD shows a blow from behind at the bottom of the frame, where the floor is.
        const vec2 behind = vec2_from_heading(s->player.now.heading + HALF_TURN, CELL);
        inventory_take_damage(game, (blow){t, 0, s->harm / CUB_TICKS_PER_SECOND,
                                           vec2_add(player_position(game), behind)});
        s->harm %= CUB_TICKS_PER_SECOND;
    }
}

// 0 if the player is over none, and else its index plus 1.
static uint32_t lift_under_player(const cub_game *game) {
    return tile_is_lift(tile_under_player(game))
               ? mechanisms_lift_at(&game->scene->mechanisms, vec2_cell(player_position(game))) + 1
               : 0;
}

void floor_triggers_step(cub_game *game) {
    game_state *s = game->state;
    s->harm_ticks -= s->harm_ticks > 0;
    if (s->ridden_lift && s->ridden_lift != lift_under_player(game)) {
        s->ridden_lift = 0;
    }
    const tile *t = tile_under_player(game);
    const bool is_trigger = t->says || tile_is_plate(t) || tile_is_teleporter(t);
    if (!is_trigger && !tile_is_lift(t) && !tile_is_harmful(t)) {
        return;
    }
    const world w = game_world(game);
    if (player_altitude(game) != world_floor(&w, vec2_cell(player_position(game)))) {
        return;
    }
    if (is_trigger && !s->has_stepped) {
        s->has_stepped = true;
        step_on(game, t);
        if (transit_teleport_player(game)) {
            t = tile_under_player(game);
            step_on(game, t);
        }
    }
    if (tile_is_lift(t)) {
        lift_board(game, lift_under_player(game) - 1);
    }
    if (tile_is_harmful(t)) {
        harm(game, t);
    }
}
