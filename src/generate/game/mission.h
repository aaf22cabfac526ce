// A level's mission graph: its rooms on a grid, the passages between them, and the locks.
//
// The locks divide the rooms into zones. What opens a zone lies in the zone before it, and every
// passage can be walked both ways once it is open. So a level can always be finished.
#pragma once

#include <stdbool.h>

#include "generate/directions.h"
#include "generate/rng.h"

enum { MISSION_MAX_SIDE = 6, MISSION_MAX_ROOMS = 36, MISSION_MAX_LOCKS = 3, NO_ROOM = -1 };

typedef enum room_role {
    ROLE_START = 1,
    ROLE_PLAIN = 2,
    ROLE_GOAL = 4, // has a key or a lever
    ROLE_SECRET = 8,
    ROLE_EXIT = 16,
    ROLE_ARENA = 32, // has the boss, and the exit behind it
} room_role;

typedef struct mission_room {
    room_role role;
    int column, row, zone;
    int entrance;                // the side by which the player first comes
    char key;                    // or 0
    char sides[DIRECTION_COUNT]; // the tile in the middle of each wall, or 0
    int links[DIRECTION_COUNT];  // the room at the other end of each passage, or NO_ROOM
} mission_room;

typedef struct mission {
    int columns, rows;
    int room_count, lock_count;
    mission_room rooms[MISSION_MAX_ROOMS]; // in an order in which they can be visited
    char locks[MISSION_MAX_LOCKS];         // the door into each zone after the first
} mission;

// The grid is at least 2x2, and `rooms` is from 4 to nine tenths of it, rounded up. The first room
// is the start, and every way on from it passes the second.
void mission_plan(mission *m, rng *random, int columns, int rows, int rooms, bool has_boss);
