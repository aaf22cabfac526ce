// One line of a demo's body: some ticks to run, or a hash to compare.
#pragma once

#include "diag/diag.h"

typedef enum cue_kind { CUE_TICKS, CUE_SCENE_HASH, CUE_GAME_HASH } cue_kind;

typedef struct cue {
    cue_kind kind;
    place where; // the count, or the hash
    uint32_t ticks;
    cub_input input;
    uint64_t hash;
} cue;

// If the statement is faulty, it says why and returns false.
bool cue_parse(diag *d, place statement, cue *c);
