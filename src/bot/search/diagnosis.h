// Why no exit can be reached from where the player stands.
#pragma once

#include "bot/search/sandbox.h"

typedef enum exit_kinds { NO_EXITS, ONLY_EXITS_TO_LEVELS, HAS_ENDING } exit_kinds;

exit_kinds diagnosis_exits_of(const cub_scene *scene);

// The first obstacle on the way that has the fewest, and the node before it. It is none, with
// NO_NODE, if an exit is in reach.
obstacle diagnosis_find_obstacle(sandbox *w, uint32_t *before);

// For a gate or a lift that waits for its channel, why that does not help. If no more is known, it
// is the same obstacle.
obstacle diagnosis_find_cause(sandbox *w, obstacle receiver);
