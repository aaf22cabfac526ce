// What the calls that open a document and those that query it share.
#pragma once

#include "format/document/parse_notes.h"
#include "format/document/text_map.h"
#include "format/files/batch_cache.h"

struct cub_document {
    arena memory; // holds the document itself, and is its loader's scratch arena
    cub_report report;
    file_cache files;
    batch batch;
    loader loader;
    annotations annotations;
    cub_tile_declaration tiles[TILE_COUNT];
    size_t tile_count;
    text_map offsets;
    bool is_demo; // the loader then has no scene
    text fixed;   // what the latest fix points into
};
