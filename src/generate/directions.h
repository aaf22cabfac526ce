// North, east, south and west, so that opposites are two apart.
#pragma once

enum { DIRECTION_COUNT = 4 };
static const int direction_x[DIRECTION_COUNT] = {0, 1, 0, -1};
static const int direction_y[DIRECTION_COUNT] = {-1, 0, 1, 0};

static inline int direction_right(int direction) {
    return (direction + 1) % DIRECTION_COUNT;
}

static inline int direction_opposite(int direction) {
    return (direction + 2) % DIRECTION_COUNT;
}
