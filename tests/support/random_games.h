// Random games of three tiny levels, with keys, cycles and little ammunition, and a search that
// tries every step and every pellet. Its player is never hurt, and walks through any enemy that can
// move.
#pragma once

#include "support/memory_fs.h"
#include "support/random.h"

// Room for the search.
typedef struct random_games random_games;

random_games *random_games_create(void);
void random_games_destroy(random_games *games);

// Writes a game that begins at 0.cub, on a disk that has the walls. False if it has too many states
// to try them all.
bool random_games_write(random_games *games, memory_fs *d, rng *r, int most_pellets,
                        bool *can_be_won);
