#include "game/player/door_use.h"

#include "game/events.h"
#include "game/player/door_reach.h"

static void try_to_open(cub_game *game, cell c) {
    const tile *t = scene_tile(game->scene, c.x, c.y);
    if (tile_is_locked(t) && !label_set_has(&game->inventory.keys, &t->door.key)) {
        // Once is enough for a button that is held.
        if (game->hud.message_tile != t || game->hud.message_age > CUB_TICKS_PER_SECOND) {
            events_occasion(game, OCCASION_LOCKED);
            events_message(game, MESSAGE_LOCKED, t);
        }
        return;
    }
    if (t->secret && !doors_was_opened(&game->doors, c)) {
        game->tally.secrets.found++;
        events_occasion(game, OCCASION_SECRET);
        events_message(game, MESSAGE_SECRET, t);
    }
    doors_open(&game->doors, c);
}

// Holding the button opens each door as it comes within reach. Only a fresh press shuts one, and
// only once it can be passed, so that an impatient player does not undo the first press.
void door_use_use(cub_game *game, cub_input input) {
    const bool is_held = input.buttons & CUB_USE;
    const stance *s = &game->player.now;
    game->use_is_spent &= is_held;
    cell c;
    if (!is_held || game->use_is_spent || !reach_door(&game->doors, s->at, s->heading, &c)) {
        return;
    }
    if (!doors_want_open(&game->doors, c)) {
        try_to_open(game, c);
    } else if (!(game->held & CUB_USE) && doors_let_pass(&game->doors, c)) {
        doors_shut(&game->doors, c);
        game->use_is_spent = true;
    }
}

void door_use_creak(cub_game *game) {
    const doors *all = &game->doors;
    for (uint32_t i = 0; i < all->busy_count; i++) {
        const door_opening o = all->openings[all->busy[i]];
        const cell c = game->scene->doors.cells[all->busy[i]];
        if (o.now != o.before && (o.before == 0 || o.before == CELL)) {
            events_sound(game, scene_tile(game->scene, c.x, c.y)->sound, vec2_cell_center(c));
        }
    }
}
