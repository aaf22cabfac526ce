// A demo file that is written as its game is played. It takes its name only once it is complete.
#pragma once

#include "output_file.h"
#include "stage.h"

typedef struct recording {
    output_file file;
    cub_recorder recorder;
} recording;

// Fails now if the file cannot be written. Close the recording even then; all zeros will do too.
bool recording_open(recording *r, const char *name, const stage *fresh);
void recording_close(recording *r);

bool recording_finish(recording *r, const cub_game *game);
