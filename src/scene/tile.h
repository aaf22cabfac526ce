// What a map character means. In a loaded scene every default has been filled in.
#pragma once

#include "scene/traits.h"

enum { TILE_COUNT = 256 };

// No valid scene has more sounds: four for each printable character's tile, the occasions and the
// music.
enum { MOST_SOUNDS = 4 * ('~' - ' ') + OCCASION_COUNT + 1 };

typedef enum tile_kind {
    TILE_UNDECLARED, // no valid scene has such a cell
    TILE_VOID,
    TILE_WALL,
    // Every kind from here on is walkable.
    TILE_FLOOR,
    TILE_DOOR,
    TILE_SPRITE,
    TILE_ITEM,
    TILE_ENEMY,
    TILE_EXIT,
} tile_kind;

// The side of a wall that NO, SO, WE or EA names.
typedef enum face { FACE_NORTH, FACE_SOUTH, FACE_WEST, FACE_EAST, FACE_COUNT } face;

typedef enum surface_kind {
    SURFACE_UNSET, // only while a scene is being read
    SURFACE_COLOR,
    SURFACE_PICTURE, // it covers one cell, with its top to the north
    SURFACE_SKY,     // only for a ceiling
} surface_kind;

// A floor or a ceiling.
typedef struct surface {
    surface_kind kind;
    uint32_t color;
    reel picture;
} surface;

typedef enum door_motion {
    DOOR_SLIDES, // sideways, into its west or north jamb
    DOOR_RISES,  // into the ceiling
    DOOR_SPLITS, // down the middle, into both jambs
} door_motion;

// Light from the middle of a cell, which fades to nothing at its radius.
typedef struct lamp {
    uint32_t color;
    fixed radius; // 0 if there is none
} lamp;

typedef struct tile {
    tile_kind kind;
    reel picture;           // of a door's panel, or of what stands in the cell
    reel faces[FACE_COUNT]; // of a wall, and of what looks like one: the void, and a secret door
    surface floor, ceiling;
    lamp light;
    bool glows; // light does not change its picture, faces or floor, though fog does

    reel jamb; // for the walls on each side of a door; if there is none, they keep their faces
    door_motion opens;
    bool secret; // its panel is on whichever side of the cell is seen, and not across the middle
    fixed waits; // seconds, before it shuts by itself; 0 for never

    fixed size; // of a sprite's longer side
    fixed lift; // of its foot above the floor
    bool solid;

    sound_id sound; // of a door that moves or an item that is taken; a sprite's never stops
    goods goods;
    attack attack;
    temper temper;
    bool held;        // the player starts the game with this item
    const char *next; // the path of the level that an exit leads to, or NULL
    bool leaves_keys; // they do not go through this exit
} tile;

// A tile of this kind whose line names no property.
tile tile_plain(tile_kind kind);

// So that the shortest game can be played, a player who is given nothing gets a pistol.
bool tiles_have_held_item(const tile tiles[TILE_COUNT]);
tile tile_default_weapon(void);

static inline bool tile_is_walkable(const tile *t) {
    return t->kind >= TILE_FLOOR;
}

static inline bool tile_is_locked(const tile *t) {
    return t->kind == TILE_DOOR && t->goods.key.letters[0];
}

static inline bool tile_makes_a_game(const tile *t) {
    return t->kind == TILE_ITEM || t->kind == TILE_ENEMY || t->kind == TILE_EXIT ||
           tile_is_locked(t);
}

static inline bool tile_shines(const tile *t) {
    return t->light.radius > 0;
}

static inline bool tile_hums(const tile *t) {
    return t->kind == TILE_SPRITE && t->sound;
}
