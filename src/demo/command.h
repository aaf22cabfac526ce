// One line of a demo's body: some ticks to run, or a hash to compare.
#pragma once

#include "diag/diag.h"

typedef enum command_kind { COMMAND_TICKS, COMMAND_SCENE_HASH, COMMAND_GAME_HASH } command_kind;

typedef struct command {
    command_kind kind;
    place where; // the count, or the hash
    uint32_t ticks;
    cub_input input;
    uint64_t hash;
} command;

// If the statement is faulty, it says why and returns false.
bool command_parse(diag *d, place statement, command *c);
