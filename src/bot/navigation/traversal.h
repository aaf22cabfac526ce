// Which edges of the navigation graph the player can take in some state of the game, and at what
// cost. It is hopeful about timing: a gate that is open now, or a lift that will pass by, counts.
#pragma once

#include "bot/hash_set.h"
#include "bot/navigation/nav_graph.h"
#include "bot/obstacle.h"
#include "game/state.h"

// Costs are in ticks of running. What is slow, dangerous or has side effects costs more.
enum { COST_OF_CELL = 10 };

typedef struct navigator {
    nav_graph graph;
    watchdog *watch;
    uint32_t failed_moves; // edges that are marked so
    bool is_daring;        // as for leap_find
    // The world in which leaps are tried, where every door that can be opened is open.
    door_opening *doors;
    lift_rise *lifts;
    // The results of trials, each by a hash of the leap and of the doors and lifts round it.
    arena *storage;
    hash_set tried_leaps, possible_leaps;
} navigator;

// False if memory runs out, or the watchdog stops it.
bool navigator_create(navigator *nav, arena *storage, const cub_scene *scene, watchdog *watch);

// The heights that a floor will have, or that the player can give it from beside it.
typedef struct floor_span {
    fixed low, high;
} floor_span;

floor_span traversal_floor_span(const cub_game *game, cell c);

static inline uint32_t lift_index(const cub_game *game, cell c) {
    return mechanisms_lift_at(&game->scene->mechanisms, c);
}

// The living enemy that stands in this cell and cannot walk, or NULL.
const enemy *traversal_rooted_enemy(const cub_game *game, cell c);

// Changes whenever the result of any call below may.
uint32_t traversal_signature(const navigator *nav, const cub_game *game);

// What stops the move, if anything. A leap must also pass traversal_can_leap, which is slow.
obstacle traversal_obstacle(const navigator *nav, const cub_game *game, const nav_edge *e);
bool traversal_can_leap(navigator *nav, const cub_game *game, uint32_t signature, nav_edge *e);

uint32_t traversal_cost(const navigator *nav, const cub_game *game, const nav_edge *e);

// The space that a walk has between the two cells, with their floors at these heights. The second
// is raised or lowered by any portal between them. False if the step is too high.
bool traversal_clearance(const navigator *nav, const cub_game *game, const nav_edge *e,
                         fixed from_floor, fixed onto_floor, fixed *clearance);

// The node that the player stands on, which at an edge need not be the one under the eye.
uint32_t traversal_player_node(const navigator *nav, const cub_game *game);
