// A demo is a header that names a scene, and a body of cues. Loading checks all of it. Playing
// then reads the body again, a line at a time, so it needs no memory beyond the text.
#pragma once

#include "demo/command.h"

struct cub_demo {
    arena memory; // holds the demo itself
    source source;
    levels levels;
    uint64_t ticks;

    const char *scene;
    cub_scene_options options;

    // How far it has been played.
    lines cursor;
    command current; // its `ticks` count down
    uint64_t played;
    uint64_t agreed; // the tick of the latest checkpoint that held
    bool has_differed;
};

// Reads the file at `source.path`. `options` start as the caller's, and gain the demo's own.
void demo_load(cub_demo *demo, diag *d);

// False if there are no ticks left.
bool demo_next(cub_demo *demo, cub_input *input);

// Takes the next checkpoint, if there is one before the next tick.
bool demo_take_checkpoint(cub_demo *demo, command *checkpoint);

// Says where the replay has left the recording, the first time that it does.
void demo_compare(cub_demo *demo, diag *d, const command *checkpoint, uint64_t hash);
