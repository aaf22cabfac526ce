// --difficulty, for the commands that start a game.
#pragma once

#include "common/cli/option.h"
#include "cub3d.h"

// All zeros is the normal difficulty.
typedef struct difficulty_choice {
    cub_difficulty value; // for cub_game_set_difficulty
    bool is_given;
} difficulty_choice;

// A row for a command's table. `offset` is that of its `difficulty_choice`.
#define DIFFICULTY_OPTION(offset)                                                                  \
    { "difficulty", "NAME", "easy, normal or hard (normal)", difficulty_option_take, offset, 0 }
bool difficulty_option_take(option_arg arg, void *choice);
