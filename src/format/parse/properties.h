// The properties of a TILE. Each is a row of a table, which says what it takes and where it goes.
#pragma once

#include "format/parse/textures.h"

// How many frames a picture has.
typedef enum sprite_sheet {
    CUT_NEVER,
    CUT_BY_FRAMES,
    CUT_BY_VIEW_FRAMES,
    CUT_LIKE_TEXTURE, // as many as fit, each as wide as a frame of `texture`
    CUT_INTO_SQUARES,
} sprite_sheet;

// A tile while its line is being read.
typedef struct draft {
    tile tile;
    uint32_t frames, view_frames, fps;
    place next_given_at;
    // Pictures wait here until the end of the line, since `frames` may come after them.
    struct pending_picture {
        animation *into;
        picture_file file;
        sprite_sheet sprite_sheet;
    } pictures[16];
    size_t picture_count;
} draft;

#define KIND(kind) (1u << (kind))

typedef struct property {
    const char *name;
    unsigned kinds; // the KIND of each that may have it
    sprite_sheet sprite_sheet;
    // Says what is wrong with a faulty value. NULL for a flag, which takes none.
    void (*read)(loader *l, draft *d, const struct property *p, place value);
    size_t offset; // in a draft
    const char *example;
    fixed least, most;
    const char *needs; // means nothing without this one
} property;

enum { MOST_PROPERTIES = 64 };

// NULL after the last.
const property *property_at(size_t index);
