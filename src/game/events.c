#include "game/events.h"

#include "base/macros.h"

// A sound that begins in several places at once is heard from the nearest.
void events_sound(cub_game *game, sound_id sound, vec2 at) {
    const vec2 listener = game->player.now.at;
    if (!sound || !vec2_is_within(at, listener, EARSHOT)) {
        return;
    }
    noise *same = game->noises;
    while (same < game->noises + game->noise_count && same->sound != sound) {
        same++;
    }
    if (same == game->noises + game->noise_count) {
        game->noises[game->noise_count++] = (noise){sound, at};
    } else if (vec2_is_within(at, listener, vec2_length(vec2_subtract(same->at, listener)))) {
        same->at = at;
    }
}

void events_occasion(cub_game *game, occasion what) {
    events_sound(game, game->scene->occasions[what], game->player.now.at);
}

void events_message(cub_game *game, message_kind kind, const tile *about) {
    game->hud.message = kind;
    game->hud.message_tile = about;
    game->hud.message_age = 0;
}

void events_age(cub_game *game) {
    hud *h = &game->hud;
    uint32_t *const ages[] = {&h->progress_age, &h->shot_age, &h->raise_age,
                              &h->hit_age,      &h->hurt_age, &h->message_age};
    for (size_t i = 0; i < COUNT_OF(ages); i++) {
        *ages[i] += *ages[i] != LONG_AGO;
    }
    game->noise_count = 0;
}

void events_hear(const cub_game *game, vec2 at, uint8_t *left, uint8_t *right) {
    const stance *s = &game->player.now;
    if (!vec2_is_within(at, s->at, EARSHOT)) {
        *left = *right = 0;
        return;
    }
    // It falls off with distance, and then fades out, so that it does not end abruptly.
    const vec2 away = vec2_subtract(at, s->at);
    const fixed distance = vec2_length(away);
    const fixed near = 4 * (fixed)CELL;
    const fixed volume = 255 * near / (near + distance) * (EARSHOT - distance) / EARSHOT;
    // The far ear always hears a little, and what is very close has no side.
    const fixed to_right = vec2_dot(away, vec2_from_heading(s->heading + QUARTER_TURN, CELL));
    const fixed pan = to_right * (CELL * 4 / 5) / MAX(distance, CELL);
    *left = (uint8_t)(volume * (CELL - MAX(pan, 0)) / CELL);
    *right = (uint8_t)(volume * (CELL + MIN(pan, 0)) / CELL);
}
