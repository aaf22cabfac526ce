// A legend declares far more tiles than one map has. So in a scene that is loaded to be played, the
// textures and sounds of a legend's tiles are only looked for at first. Once the map is known,
// those of the tiles that can appear are opened.
#pragma once

#include "format/parse/properties.h"

typedef struct deferred_tile {
    sheet_options sheet;
    struct deferred_file *first, *last;
} deferred_tile;

// For the TILE line that declares `character`. NULL if its files are to be opened at once.
deferred_tile *deferred_files_begin(loader *l, place character);

// `pending` and `into` point into the builder.
void deferred_files_add_texture(loader *l, tile_builder *d, const struct pending_texture *pending,
                                const file *f);
void deferred_files_add_sound(loader *l, tile_builder *d, const sound_id *into, place path,
                              const file *f);

// Call it after the map's cells have been counted.
void deferred_files_open(loader *l);
