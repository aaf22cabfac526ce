#include "player/session.h"

void session_start(session *s) {
    if (s->recording) {
        recording_start(s->recording);
        s->has_failed |= s->recording->has_failed;
    }
}

static const char *record_tick(session *s) {
    if (!s->recording || session_is_waiting(s) ||
        recording_add(s->recording, &s->last_input, s->loaded->game)) {
        return NULL;
    }
    session_end(s);
    return s->has_failed ? NULL : "The recording is saved, and ends here: a demo can be no longer.";
}

const char *session_step(session *s, const cub_input *input) {
    if (s->watched) {
        s->has_failed |= !playback_step(s->watched);
        return playback_is_over(s->watched) ? "The demo has ended. Esc quits." : NULL;
    }
    s->last_input = *input;
    s->next_level = loaded_game_step(s->loaded, input);
    return record_tick(s);
}

bool session_is_waiting(const session *s) {
    return s->next_level != CUB_OK;
}

const char *session_retry_level(session *s) {
    s->next_level = loaded_game_travel(s->loaded);
    return record_tick(s);
}

void session_end(session *s) {
    if (s->recording) {
        const cub_game *game = session_is_waiting(s) ? NULL : s->loaded->game;
        s->has_failed |= !recording_finish(s->recording, game);
        s->recording = NULL;
    }
}

bool session_restart(session *s) {
    if (loaded_game_restart(s->loaded) != CUB_OK) {
        return false;
    }
    s->next_level = CUB_OK;
    return true;
}

void session_replace(session *s, next_game *next) {
    loaded_game_close(s->loaded);
    session_release(s);
    s->owned = next;
    s->loaded = &next->loaded;
    s->next_level = CUB_OK;
    loaded_game_keep_exploring(s->loaded);
}

void session_release(session *s) {
    next_game_destroy(s->owned);
    s->owned = NULL;
    s->loaded = NULL;
}
