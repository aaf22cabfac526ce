// What a window shows: a game that is played, and perhaps recorded, or a demo that is watched.
#pragma once

#include "common/game/demo_playback.h"
#include "common/game/demo_recording.h"
#include "player/next_game.h"

typedef struct session {
    loaded_game *loaded;
    next_game *owned;          // holds `loaded`, once the first game has been replaced
    cub_scene_options options; // of the command line, for the games that replace it
    recording *recording;      // NULL unless one is being made
    playback *watched;         // NULL unless a demo is being watched, in the same game
    bool has_failed;           // and has said why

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

// Finishes the recording, if there is one. That must come before the calls below.
void session_end(session *s);

// Starts the campaign again. False, with nothing changed, if memory runs out.
bool session_restart(session *s);

// Closes the game, and takes over one that has loaded.
void session_replace(session *s, next_game *next);

// Releases what the session has taken over.
void session_release(session *s);
