// What lies at a place in a document: a token, or a cell of the map.
#pragma once

#include "internal/document.h"

typedef struct cursor_target {
    const cub_token *token; // or NULL
    bool is_cell;
    cub_map_position cell;
    const cub_tile_declaration *tile; // that the cell or the token names, or NULL
    cub_extent extent;                // of the token or the cell
} cursor_target;

cursor_target cursor_target_at(cub_document *document, size_t offset);

// The bytes of `count` cells of one row.
cub_extent cells_extent(cub_document *document, cub_map_position first, int32_t count);

// NULL if there is none.
const cub_tile_declaration *tile_named(const cub_document *document, char character);

// The element whose texture a tile has unless it gives its own, such as DO for a door. Or NULL.
const cub_declaration *tile_default_element(const cub_document *document,
                                            const cub_tile_declaration *tile);
