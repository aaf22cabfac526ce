#include "game/events.h"

#include "base/macros.h"
#include "game/journal.h"

// The game was given room for all that can happen in one tick.
void events_add(cub_game *game, cub_event_kind kind, const tile *t, uint32_t index,
                uint32_t amount) {
    game->events[game->event_count++] =
        (event){(uint8_t)kind, (uint8_t)game_character(game, t), index, amount};
}

// A sound that begins in several places at once is heard from the nearest.
void events_sound(cub_game *game, sound_id sound, vec2 at) {
    const vec2 listener = player_position(game);
    if (!sound || !vec2_is_within(at, listener, EARSHOT)) {
        return;
    }
    sound_event *same = game->sounds;
    while (same < game->sounds + game->sound_count && same->sound != sound) {
        same++;
    }
    if (same == game->sounds + game->sound_count) {
        game->sounds[game->sound_count++] = (sound_event){sound, at};
    } else if (vec2_is_within(at, listener, vec2_length(vec2_subtract(same->at, listener)))) {
        same->at = at;
    }
}

void events_cue(cub_game *game, cue what) {
    events_sound(game, game->scene->cues[what], player_position(game));
}

void events_message(cub_game *game, message_kind kind, const tile *about) {
    game->state->message = kind;
    game->state->message_tile = game_character(game, about);
    game->state->message_age = 0;
}

void events_say(cub_game *game, const tile *t) {
    if (t->says) {
        game->state->words_tile = game_character(game, t);
        game->state->words_age = 0;
        journal_add_note(game, t);
        events_add(game, CUB_EVENT_WORDS, t, 0, 0);
    }
}

void events_begin_tick(cub_game *game) {
    game_state *s = game->state;
    uint32_t *const ages[] = {&s->phase_age, &s->shot_age, &s->raise_age,
                              &s->hit_age,   &s->hurt_age, &s->message_age};
    for (size_t i = 0; i < COUNT_OF(ages); i++) {
        *ages[i] += *ages[i] != LONG_AGO;
    }
    s->words_age += s->words_tile && s->words_age != LONG_AGO;
    game->sound_count = game->event_count = 0;
}

void events_hear(const cub_game *game, vec2 at, uint8_t *left, uint8_t *right) {
    const stance *s = &game->state->player.now;
    if (!vec2_is_within(at, s->at, EARSHOT)) {
        *left = *right = 0;
        return;
    }
    // It falls off with distance, and then fades out, so that it does not end abruptly.
    const vec2 away = vec2_subtract(at, s->at);
    const fixed distance = vec2_length(away);
    const fixed near = 4 * (fixed)CELL;
    const fixed volume = FULL_VOLUME * near / (near + distance) * (EARSHOT - distance) / EARSHOT;
    // The far ear always hears a little, and what is very close has no side.
    const fixed to_right = vec2_dot(away, vec2_from_heading(s->heading + QUARTER_TURN, CELL));
    const fixed pan = to_right * (CELL * 4 / 5) / MAX(distance, CELL);
    *left = (uint8_t)(volume * (CELL - MAX(pan, 0)) / CELL);
    *right = (uint8_t)(volume * (CELL + MIN(pan, 0)) / CELL);
}
