// What a map character means.
#pragma once

#include "image/texture.h"

enum { TILE_COUNT = 256 };

typedef enum tile_kind {
    TILE_UNDECLARED, // no valid scene has such a cell
    TILE_VOID,
    TILE_WALL,
    // Every kind from here on is walkable.
    TILE_FLOOR,
    TILE_DOOR,
    TILE_SPRITE,
} tile_kind;

// The side of a wall that NO, SO, WE or EA names.
typedef enum face { FACE_NORTH, FACE_SOUTH, FACE_WEST, FACE_EAST, FACE_COUNT } face;

typedef struct tile {
    tile_kind kind;
    const texture *faces[FACE_COUNT]; // of a wall, and of the void, which looks like one
} tile;

static inline bool tile_is_walkable(const tile *t) {
    return t->kind >= TILE_FLOOR;
}
