// A prefab is one of the drawn rooms that levels are made of.
#pragma once

#include <stdbool.h>

// Heights are counted in steps of 0.25, which is what a body can walk up.
enum { STEPS_PER_STOREY = 4 };

// A room reaches at most this far from its middle, walls included. An arena may reach further.
enum { ROOM_REACH = 6, ARENA_REACH = 8, PREFAB_MAX_ROWS = 2 * ARENA_REACH + 1 };

// Places that a prefab leaves for others to fill.
enum { SPOT_ENEMY = 'e', SPOT_PERCH = 'r', SPOT_ITEM = 'i', SPOT_PRIZE = 'K' };

enum { PREFAB_SOCKET = '+' }; // the middle of a wall, if a doorway may be there

typedef struct prefab {
    unsigned roles;  // of room_role
    unsigned styles; // it suits a theme that has any of these
    const char *rows[PREFAB_MAX_ROWS];
} prefab;

typedef struct prefab_cell {
    char symbol;
    int floor, ceiling; // in steps above the entrance. A ceiling of 0 is the default
    bool is_outdoors;
} prefab_cell;

// The distance from its middle to its walls, after that many right turns from facing ahead.
int prefab_reach(const prefab *p, int turns);

// Cells are counted from the middle, as seen from the entrance.
prefab_cell prefab_at(const prefab *p, int ahead, int right);

// The middle of a wall, with `turns` as for prefab_reach.
prefab_cell prefab_side(const prefab *p, int turns);
