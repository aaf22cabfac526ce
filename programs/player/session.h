// What a window shows: a game that is played, and perhaps recorded, or a demo that is watched.
#pragma once

#include "common/game/demo_playback.h"
#include "common/game/demo_recording.h"

typedef struct session {
    loaded_game *loaded;
    recording *recording; // NULL unless one is being made
    playback *watched;    // NULL unless a demo is being watched, in the same game
    bool has_failed;      // and has said why

    // Unless this is CUB_OK, the player has reached an exit whose level could not be loaded. The
    // tick that led there is not over, and is recorded only once the level has been entered.
    cub_status next_level;
    cub_input last_input;
} session;

// Call it once the window is up.
void session_start(session *s);

// Runs one tick. A demo brings its own input. Returns a message for the player, or NULL.
const char *session_step(session *s, const cub_input *input);

// While this is true, call `session_retry_level` in place of `session_step`.
bool session_is_waiting(const session *s);

// Tries again to enter the next level. Returns a message likewise.
const char *session_retry_level(session *s);

// Finishes the recording, if there is one.
void session_end(session *s);
