// The properties of a TILE. Each is a row of a table, which says what it takes and where it goes.
#pragma once

#include "scene/read/textures.h"

// A tile while its line is being read.
typedef struct draft {
    tile tile;
    uint32_t frames, fps;
    // Pictures wait here until the end of the line, since `frames` may come after them.
    struct pending_picture {
        reel *into;
        picture_file file;
        bool animated;
    } pictures[16];
    size_t picture_count;
} draft;

#define KIND(kind) (1u << (kind))

typedef struct property {
    const char *name;
    unsigned kinds; // the KIND of each that may have it
    // Says what is wrong with a faulty value. NULL for a flag, which takes none.
    void (*read)(loader *l, draft *d, const struct property *p, place value);
    size_t offset; // in a draft
    const char *example;
    fixed least, most;
    const char *needs; // a property without which it would mean nothing, or NULL
} property;

enum { MOST_PROPERTIES = 64 };

// NULL after the last.
const property *property_at(size_t index);
