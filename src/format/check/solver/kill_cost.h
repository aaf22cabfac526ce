// The least ammunition that kills each kind of enemy. It supposes that every pellet hits, and that
// the pellets which one enemy does not need hit another. So no player can do it with less.
#pragma once

#include "format/check/solver/level_graph.h"

// Ammunition in fixed point, since a pellet costs a fraction of a shot.
typedef uint64_t rounds;
enum { ONE_ROUND = 1 << 20 };
#define CANNOT_KILL (UINT64_MAX / 4)

// A level has a tile for each printable character at most, and the default weapon.
enum { MAX_GRAPH_TILES = '~' - ' ' + 1 };

// Which of a level's tiles are weapons that the player can fire.
typedef struct weapon_set {
    bool has[MAX_GRAPH_TILES];
} weapon_set;

typedef struct kill_costs {
    weapon_set weapons;
    rounds shot; // every shot of these weapons costs a multiple of it; 0 until they are known
    rounds of[MAX_GRAPH_TILES];
} kill_costs;

// Makes `costs` those for these weapons, unless they are already. Returns the steps that it took.
uint64_t kill_costs_update(kill_costs *costs, const level_graph *graph, const weapon_set *weapons);

// What leaves the store when pellets of this cost are fired, since shots are whole.
static inline rounds kill_costs_round_up(const kill_costs *costs, rounds spent) {
    return (spent + costs->shot - 1) / costs->shot * costs->shot;
}
