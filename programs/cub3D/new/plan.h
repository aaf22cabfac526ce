// A made-up map: walls all round, one connected floor, and a player. The time taken is in
// proportion to the number of cells.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "cub3D/new/rng.h"

enum { PLAN_WALL = '1', PLAN_FLOOR = '0', PLAN_LEAST_SIDE = 3 };

// The rows lie as they will in the file, each followed by a newline.
typedef struct plan {
    int width, height;
    char *text;
} plan;

// North, east, south and west, so that opposites are two apart.
enum { WAY_COUNT = 4 };
static const int way_x[WAY_COUNT] = {0, 1, 0, -1};
static const int way_y[WAY_COUNT] = {-1, 0, 1, 0};

// All wall. False if memory runs out.
bool plan_create(plan *p, int width, int height);
void plan_release(plan *p);

static inline size_t plan_size(const plan *p) {
    return ((size_t)p->width + 1) * (size_t)p->height;
}

static inline char *plan_at(const plan *p, int x, int y) {
    return p->text + ((size_t)p->width + 1) * (size_t)y + x;
}

// Corridors with exactly one way between any two places.
void plan_dig_maze(plan *p, dice *d);

// Rooms joined by corridors, with some loops. False if memory runs out.
bool plan_dig_rooms(plan *p, dice *d);

// Stands the player on the floor, where there is most to see.
void plan_place_player(plan *p);
