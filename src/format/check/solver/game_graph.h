// A game as the solver sees it: its levels, where their exits lead, and a number for each name of a
// key or a weapon, so that what the player has is a set of bits.
#pragma once

#include "format/check/solver/kill_cost.h"

#define NO_NAME UINT32_MAX
#define GAME_FINISHED UINT32_MAX

typedef struct tile_ids {
    uint32_t key, weapon; // or NO_NAME
    uint32_t next;        // the level that an exit leads to, or GAME_FINISHED
} tile_ids;

typedef struct game_level {
    const level_graph *graph; // NULL if the level is too faulty to tell
    tile_ids *ids;            // one for each of the graph's tiles
    weapon_set weapons;       // for each name, the first tile that declares it
} game_level;

typedef struct game_graph {
    game_level levels[LIMIT_LEVELS];
    size_t level_count;
    size_t key_count, name_count; // keys are numbered first, and weapons after them
} game_graph;

// Numbers the names, once every level and its `next` are filled in. False if memory runs out.
bool game_graph_number_names(game_graph *game, arena *storage);

// Marks the levels that exits lead to from `first`, however far on, and `first` itself.
void game_graph_reach(const game_graph *game, uint32_t first, bool reached[LIMIT_LEVELS]);

// Where a finding about an exit or a lock goes. The place points to `*file`.
place game_graph_place(const game_graph *game, uint32_t level, size_t tile_index, source *file);

typedef uint64_t name_bits;
enum { BITS_PER_WORD = 64 };

static inline size_t names_word_count(const game_graph *game) {
    return game->name_count / BITS_PER_WORD + 1;
}

static inline bool names_have(const name_bits *names, uint32_t id) {
    return id != NO_NAME && names[id / BITS_PER_WORD] >> id % BITS_PER_WORD & 1;
}

// False if there is no such name, or the set has it already.
static inline bool names_add(name_bits *names, uint32_t id) {
    if (id == NO_NAME || names_have(names, id)) {
        return false;
    }
    names[id / BITS_PER_WORD] |= (name_bits)1 << id % BITS_PER_WORD;
    return true;
}
