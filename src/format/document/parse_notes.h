// What the parser notes for a document while it reads. A plain load has no annotations, and each
// of these calls then returns at once. Everything is kept in the loader's scratch arena.
#pragma once

#include "format/check/flood_fill.h"
#include "format/document/tokens.h"
#include "format/parse/cells.h"
#include "format/parse/layers.h"

typedef struct declaration_list {
    cub_declaration *items;
    size_t count, capacity;
} declaration_list;

// Indices, since the lists move as they grow.
typedef struct tile_annotation {
    bool has_element;
    size_t element, first_property, property_count;
} tile_annotation;

typedef struct annotations {
    bool is_legend; // the caller's choice of how to read the file

    cub_token *tokens;
    size_t token_count, token_capacity;
    declaration_list elements, properties, attempts;
    tile_annotation tiles[TILE_COUNT], *current_tile;
    bool has_map;
    cub_map_layout map;
    cub_layer_layout layers[LAYER_COUNT];
    cub_leak leaks[CUB_MAX_LEAKS];
    size_t leak_count;
} annotations;

void annotate_element(loader *l, place identifier, element_id id, span value);

// A faulty line that starts with `word` was meant to give this element.
void annotate_attempt(loader *l, place word, element_id id, span value);

// The latest element declares this character, and the properties that follow are its own.
void annotate_tile(loader *l, uint8_t character);
// Adds the name's token too.
void annotate_property(loader *l, place where, const char *name, span value);

void annotate_rows(loader *l, const rows *all);
void annotate_layer(loader *l, layer_id id, const layer *over);
void annotate_player(loader *l, const map_summary *found);

// `hole` is a cell that the flood fill reached from the player.
void annotate_leak(loader *l, place where, const flood_fill *search, ptrdiff_t hole);
