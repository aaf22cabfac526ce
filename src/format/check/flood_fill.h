// A flood fill over the walkable cells. It is a breadth-first search, which needs no recursion and
// finds the shortest path.
#pragma once

#include "scene/scene.h"

// What is known of a cell. Its mark has one of these, and perhaps the flag below.
typedef enum mark {
    MARK_BLOCKED,
    MARK_UNVISITED,
    MARK_UNREACHABLE, // the player cannot reach it
    MARK_PLAYER,
    MARK_REACHED, // plus the direction, from 0 to 3, of the step that reached it
    MARK_THROUGH_PORTAL = MARK_REACHED + 4, // plus the open side of the portal that it lies before
    MARK_TELEPORTED = MARK_THROUGH_PORTAL + FACE_COUNT,
} mark;

enum { MARK_KIND = 0x0F, MARK_REPORTED = 0x10, DIRECTION_COUNT = 4 };

typedef struct flood_fill {
    arena *storage;
    const cub_scene *scene;
    uint8_t *marks;                   // indexed as the grid's cells are
    ptrdiff_t steps[DIRECTION_COUNT]; // north, east, south, west
    int32_t *queue;
    size_t head, tail, capacity;
} flood_fill;

// Marks every walkable cell as unvisited. False if memory runs out.
bool flood_fill_create(flood_fill *s, arena *storage, const cub_scene *scene);

// Gives an unvisited cell this mark, and fills its connected region.
void flood_fill_spread(flood_fill *s, ptrdiff_t start, mark kind);

// After the player's region, fills those that portals and teleporters join to it.
void flood_fill_follow_pairs(flood_fill *s);

static inline mark flood_fill_mark(const flood_fill *s, ptrdiff_t at) {
    return s->marks[at] & MARK_KIND;
}

// From a cell that the player can reach, the one before it on the shortest path there.
ptrdiff_t flood_fill_step_back(const flood_fill *s, ptrdiff_t at);

// The queue, for a search of another kind. Pushing does nothing if memory runs out.
void flood_fill_push(flood_fill *s, ptrdiff_t at);
bool flood_fill_pop(flood_fill *s, ptrdiff_t *at);
