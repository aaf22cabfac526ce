// The properties of a TILE. Each is a row of a table, which says what it takes and where it goes.
#pragma once

#include "format/parse/textures.h"

// Where a texture's number of frames comes from.
typedef enum frame_layout {
    FRAMES_ONE,
    FRAMES_FROM_PROPERTY,
    FRAMES_FROM_VIEW_PROPERTY,
    FRAMES_LIKE_TEXTURE, // as many as fit, each as wide as a frame of `texture`
    FRAMES_SQUARE,
} frame_layout;

// What a line says of all its textures.
typedef struct sheet_options {
    uint32_t frames, view_frames, fps;
    bool has_color_key;
    uint32_t color_key;
} sheet_options;

// A tile while its line is being read.
typedef struct tile_builder {
    tile tile;
    sheet_options sheet;
    struct deferred_tile *deferred; // NULL if its files are opened at once
    place next_given_at;
    const char *next_suggested;
    // Textures wait here until the end of the line, since `frames` may come after them.
    struct pending_texture {
        animation *into;
        texture_file file;
        frame_layout layout;
    } textures[16];
    size_t texture_count;
} tile_builder;

#define KIND(kind) (1u << (kind))

typedef struct property {
    const char *name;
    unsigned kinds; // the KIND of each that may have it
    frame_layout layout;
    // Says what is wrong with a faulty value. NULL for a flag, which takes none.
    void (*read)(loader *l, tile_builder *d, const struct property *p, place value);
    size_t offset; // in a tile_builder
    const char *example;
    fixed least, most;
    const char *needs; // means nothing without this one
} property;

enum { MAX_PROPERTIES = 96 };

// NULL after the last.
const property *property_at(size_t index);

// The index of this kind's property with this name, or else the one after the last.
size_t property_index(tile_kind kind, span name);
