// Plays a demo back, tick by tick, in the game that it names.
#pragma once

#include "common/game/loaded_game.h"

typedef struct playback {
    cub_reader reader;
    cub_scene_options options; // the caller's, with `reader`
    cub_report *report;        // about the demo; `loaded` has its own
    cub_demo *demo;
    loaded_game loaded;
    bool shows_progress; // which must be erased before an error
} playback;

// Whether a file is named like a demo.
bool playback_is_named(const char *path);

// Close the playback even if this fails. It must not move.
bool playback_open(playback *p, const char *path, const cub_scene_options *options);
void playback_close(playback *p);

bool playback_is_over(const playback *p);

// Runs the next tick. Fails if the game then differs from the recording.
bool playback_step(playback *p);

// Prints the demo's warnings, which like the scene's must wait for success.
void playback_warn(const playback *p);
