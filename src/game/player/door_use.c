#include "game/player/door_use.h"

#include "game/doors.h"
#include "game/events.h"
#include "game/player/door_reach.h"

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
    if (t->secret && !door_was_opened(game, c)) {
        game->state->tally.secrets.found++;
        events_add(game, CUB_EVENT_SECRET, t, door_index(game, c), 0);
        events_cue(game, CUE_SECRET);
        events_message(game, MESSAGE_SECRET, NULL);
    }
    door_open(game, c);
}

// Holding the button opens each door as it comes within reach. Only a fresh press shuts one, and
// only once it can be passed, so that an impatient player does not undo the first press.
void door_use_step(cub_game *game, cub_input input) {
    const bool is_held = input.buttons & CUB_USE;
    const stance *s = &game->state->player.now;
    game->state->use_is_spent &= is_held;
    cell c;
    if (!is_held || game->state->use_is_spent || !door_in_reach(game, s->at, s->heading, &c)) {
        return;
    }
    if (!door_wants_open(game, c)) {
        try_to_open(game, c);
    } else if (!(game->state->held & CUB_USE) && door_lets_pass(game, c)) {
        door_shut(game, c);
        game->state->use_is_spent = true;
    }
}
