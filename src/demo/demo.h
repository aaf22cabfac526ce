// A demo is a header that names a scene, and a body of commands. Loading checks all of it. Playing
// then reads the body again, a line at a time, so it needs no memory beyond the text.
#pragma once

#include "demo/command.h"
#include "demo/header.h"

struct cub_demo {
    arena memory;   // holds the demo itself
    header header;  // its cursor is at the next command to play
    cub_save *save; // that it starts from, or NULL
    levels levels;
    uint64_t ticks;

    // How far it has been played.
    command current; // its `ticks` count down
    uint64_t played;
    uint64_t agreed; // the tick of the latest checkpoint that held
    bool has_differed;
};

// Reads the file at `header.source.path`.
void demo_load(cub_demo *demo, diag *d);

// False if there are no ticks left.
bool demo_next(cub_demo *demo, cub_input *input);

// Takes the next checkpoint, if there is one before the next tick.
bool demo_take_checkpoint(cub_demo *demo, command *checkpoint);

// Reports the first checkpoint at which the replay differs from the recording. `level` is the path
// of the level that the game is in, or NULL.
void demo_compare(cub_demo *demo, diag *d, const command *checkpoint, uint64_t hash,
                  const char *level);
