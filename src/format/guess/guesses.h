// What is guessed about a faulty scene. The steps of guessing fill it in, and the scene and the
// legend of `cub3D legend` are both made from it.
#pragma once

#include "format/parse/cells.h"
#include "format/parse/layers.h"

// An image that the scene's own text names.
typedef struct picture {
    const char *path; // from the working directory; NULL if there is no picture
    animation animation;
    bool has_color_key; // its background is an opaque colour, which stands for transparency
    uint32_t color_key;
    place named_at; // the first word of the line
} picture;

// The pictures that one tile can have. The first four are in the order of `face`.
typedef enum picture_slot {
    PICTURE_TEXTURE = FACE_COUNT,
    PICTURE_FLOOR,
    PICTURE_CEILING,
    PICTURE_SLOT_COUNT
} picture_slot;

// One character of the map, by its byte in the grid.
typedef struct character {
    place first;
    uint32_t count;
    uint32_t beside_void; // of its cells, those that touch void
    uint32_t in_doorway;  // those with walls on two opposite sides, and none on the other two

    // These stay zero for a character that has a meaning already.
    bool is_guessed;
    tile_kind kind;
    bool has_marker;
    const char *reason; // completes "because ...", or NULL
    picture pictures[PICTURE_SLOT_COUNT];
} character;

typedef struct guesses {
    header header;
    rows rows;
    layer layers[LAYER_COUNT];
    map_summary map;
    character characters[TILE_COUNT];
    picture pictures[ELEMENT_COUNT]; // that an unknown element gives in place of a known one
    uint8_t player_character;        // the unknown one that is taken for the player, or 0
} guesses;

static inline bool guesses_is_unknown(const loader *l, const guesses *g, size_t c) {
    return g->characters[c].count > 0 && l->scene->tiles[c].kind == TILE_UNDECLARED;
}

static inline bool is_undecided(const character *c) {
    return c->is_guessed && c->kind == TILE_UNDECLARED;
}
