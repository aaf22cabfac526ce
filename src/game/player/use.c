#include "game/player/use.h"

#include "game/doors.h"
#include "game/events.h"
#include "game/mechanisms/channels.h"
#include "game/mechanisms/lifts.h"
#include "game/player/reach.h"

static void try_to_open(cub_game *game, cell c) {
    const tile *t = scene_tile(game->scene, c.x, c.y);
    if (!player_has_key_to(game, t)) {
        // Once is enough for a button that is held.
        if (game->state->message_tile != game_character(game, t) ||
            game->state->message_age > CUB_TICKS_PER_SECOND) {
            events_add(game, CUB_EVENT_DOOR_LOCKED, t, door_index(game, c), 0);
            events_cue(game, CUE_LOCKED);
            events_message(game, MESSAGE_LOCKED, t);
        }
        return;
    }
    door_open_for_player(game, c);
}

// Holding the button opens each door as it comes within reach. Only a fresh press shuts one, and
// only once it can be passed, so that an impatient player does not undo the first press.
static void use_door(cub_game *game, cell c, bool is_fresh) {
    if (tile_is_receiver(scene_tile(game->scene, c.x, c.y))) {
        if (is_fresh && !door_wants_open(game, c)) {
            events_cue(game, CUE_LOCKED);
        }
    } else if (!door_wants_open(game, c)) {
        try_to_open(game, c);
    } else if (is_fresh && door_lets_pass(game, c)) {
        door_shut(game, c);
        game->state->use_is_spent = true;
    }
}

void use_step(cub_game *game, cub_input input) {
    const bool is_held = input.buttons & CUB_USE;
    game->state->use_is_spent &= is_held;
    cell c;
    if (!is_held || game->state->use_is_spent || !reach_find(game, &c)) {
        return;
    }
    const tile *t = scene_tile(game->scene, c.x, c.y);
    const bool is_fresh = !(game->state->held & CUB_USE);
    if (is_fresh) {
        events_say(game, t);
    }
    if (t->kind == TILE_DOOR) {
        use_door(game, c, is_fresh);
    } else if (is_fresh && t->kind == TILE_SWITCH) {
        switch_use(game, c);
    } else if (is_fresh && tile_is_lift(t) && !tile_is_receiver(t)) {
        lift_reverse(game, mechanisms_lift_at(&game->scene->mechanisms, c));
    }
}
