// What a map character means. In a loaded scene every default has been filled in.
#pragma once

#include "scene/tile_properties.h"

enum { TILE_COUNT = 256 };

// The order does not matter, except that a tile of zeros must be undeclared.
typedef enum tile_kind {
    TILE_UNDECLARED, // no valid scene has such a cell
    TILE_VOID,
    TILE_WALL,
    TILE_FLOOR,
    TILE_DOOR,
    TILE_SPRITE,
    TILE_ITEM,
    TILE_ENEMY,
    TILE_EXIT,
    TILE_SWITCH,
    TILE_PORTAL,
    TILE_WINDOW,
    TILE_KIND_COUNT
} tile_kind;

// The sounds that belong to the player rather than to a tile.
typedef enum cue {
    CUE_START,
    CUE_STEP,
    CUE_HURT,
    CUE_DEATH,
    CUE_LOCKED,
    CUE_EMPTY,
    CUE_SECRET,
    CUE_FINISH,
    CUE_COUNT
} cue;

// No valid scene has more sounds: four for each printable character's tile, the occasions and the
// music.
enum { MAX_SOUNDS = 4 * ('~' - ' ') + CUE_COUNT + 1 };

// The side of a wall that NO, SO, WE or EA names.
typedef enum face { FACE_NORTH, FACE_SOUTH, FACE_WEST, FACE_EAST, FACE_COUNT } face;

static inline face face_opposite(face side) {
    static const face opposite[] = {[FACE_NORTH] = FACE_SOUTH,
                                    [FACE_SOUTH] = FACE_NORTH,
                                    [FACE_WEST] = FACE_EAST,
                                    [FACE_EAST] = FACE_WEST};
    return opposite[side];
}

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
    animation picture;
} surface;

// Light from the middle of a cell, which fades to nothing at its radius.
typedef struct point_light {
    uint32_t color;
    fixed radius; // 0 if there is none
} point_light;

typedef struct tile {
    tile_kind kind;

    // What it can do. These three follow from its kind.
    bool is_walkable;  // it has a floor, so it cannot be part of the wall round the map
    bool is_object;    // something stands on that floor
    bool is_game_part; // it is enough to make a scene a game
    // And these from its properties.
    bool solid;  // no body can enter its cell
    bool secret; // a door that fills its cell, and looks like a wall
    bool glows;  // light does not change its image, faces or floor, though fog does
    bool mirror; // a wall that reflects
    bool bars;   // a door that sight, light and shots pass even while it is shut

    animation picture; // of a panel, of what stands in the cell, or over a mirror or a portal
    animation faces[FACE_COUNT]; // of a wall or a secret door, and of any cell's risers and lintels
    animation side;              // the default for those faces
    surface floor, ceiling;
    point_light light;
    fixed size;     // of a sprite's longer side
    fixed lift;     // of its bottom edge above the floor
    sound_id sound; // of a door that moves or an item that is taken; a sprite's never stops

    label sends, receives; // channels
    label pair;            // the name that a portal or a teleporter shares with one other
    const char *says;      // when it is used or stepped on; or NULL

    union {                    // by `kind`
        platform_def platform; // of a floor
        door_def door;
        item_def item;
        enemy_def enemy;
        exit_def exit;
    };
} tile;

// A tile of this kind with every property at its default.
tile tile_plain(tile_kind kind);

// The word for a kind in a TILE line. NULL if it cannot be declared.
const char *tile_kind_name(tile_kind kind);

// If a game declares no `held` item, the player starts with a default pistol.
enum { DEFAULT_WEAPON = TILE_COUNT - 1 }; // its character
bool tiles_have_held_item(const tile tiles[TILE_COUNT]);
tile tile_default_weapon(void);

static inline bool tile_is_walkable(const tile *t) {
    return t->is_walkable;
}

// A wall, a switch or a portal.
static inline bool tile_is_wall(const tile *t) {
    return t->kind == TILE_WALL || t->kind == TILE_SWITCH || t->kind == TILE_PORTAL;
}

// A door or a window, which stands across the middle of its cell.
static inline bool tile_has_panel(const tile *t) {
    return t->kind == TILE_DOOR || t->kind == TILE_WINDOW;
}

static inline bool tile_shows_a_view(const tile *t) {
    return t->mirror || t->kind == TILE_PORTAL;
}

static inline bool tile_is_lift(const tile *t) {
    return t->kind == TILE_FLOOR && t->platform.rises > 0;
}

static inline bool tile_is_harmful(const tile *t) {
    return t->kind == TILE_FLOOR && t->platform.damage > 0;
}

// A door or a lift that moves for its channel alone.
static inline bool tile_is_receiver(const tile *t) {
    return label_is_set(&t->receives);
}

// An item and an enemy send too, but not because their cell is stepped on.
static inline bool tile_is_plate(const tile *t) {
    return t->kind == TILE_FLOOR && label_is_set(&t->sends);
}

// It has no channel, so the player starts it by standing on it or by using it.
static inline bool tile_is_free_lift(const tile *t) {
    return tile_is_lift(t) && !tile_is_receiver(t);
}

static inline bool tile_is_teleporter(const tile *t) {
    return t->kind == TILE_FLOOR && label_is_set(&t->pair);
}

// Whether no body can ever enter its cell: void, a wall, a window or a solid sprite.
static inline bool tile_is_obstacle(const tile *t) {
    return !t->is_walkable || t->solid;
}

static inline bool tile_is_locked(const tile *t) {
    return t->kind == TILE_DOOR && label_is_set(&t->door.key);
}

static inline bool tile_is_held(const tile *t) {
    return t->kind == TILE_ITEM && t->item.held;
}

// An enemy that keeps above the floor.
static inline bool tile_flies(const tile *t) {
    return t->kind == TILE_ENEMY && t->lift > 0;
}

static inline bool tile_is_weapon(const tile *t) {
    return t->kind == TILE_ITEM && label_is_set(&t->item.gives.weapon);
}

static inline bool tile_makes_a_game(const tile *t) {
    return t->is_game_part || tile_is_locked(t) || tile_is_harmful(t);
}

static inline bool tile_emits_light(const tile *t) {
    return t->light.radius > 0;
}

static inline bool tile_has_ambient_sound(const tile *t) {
    return t->kind == TILE_SPRITE && t->sound;
}

// Of a weapon or an enemy.
static inline const attack_def *tile_attack(const tile *t) {
    return t->kind == TILE_ENEMY ? &t->enemy.attack : &t->item.weapon.attack;
}
