// What a window shows: a game that is played, and perhaps recorded, or a demo that is watched.
#pragma once

#include "playback.h"
#include "recording.h"

typedef struct session {
    stage *stage;
    recording *recording; // NULL unless one is being made
    playback *watched;    // NULL unless a demo is being watched, on the same stage
    bool has_failed;      // and has said why
} session;

// Runs one tick. A demo brings its own input. Returns news for the player, or NULL.
const char *session_step(session *s, const cub_input *input);

// Puts the recording, if there is one, in its place.
void session_end(session *s);
