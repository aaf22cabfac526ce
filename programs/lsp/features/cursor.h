// What lies at a place in a document: a token, or a cell of the map or of a layer.
#pragma once

#include "lsp/workspace/workspace.h"

typedef struct cursor_target {
    const cub_token *token;          // or NULL
    const cub_declaration *property; // of a tile, if the token is its name or its value
    bool is_cell;
    const char *layer; // the name of the one that has the cell; NULL for the map
    cub_map_position cell;
    const cub_tile_declaration *tile; // that the cell or the token names, or NULL
    cub_extent extent;                // of the token or the cell
} cursor_target;

cursor_target cursor_target_at(open_file *file, size_t offset);

// The bytes of `count` cells of one row.
cub_extent cells_extent(cub_document *document, cub_map_position first, int32_t count);

// The same in the map's or a layer's row, which is this line of the file.
cub_extent row_extent(cub_document *document, uint32_t line, int32_t x, int32_t count);

// NULL if there is none.
const cub_tile_declaration *tile_named(const cub_document *document, char character);

// The element whose texture a tile has unless it gives its own, such as DO for a door. Or NULL.
const cub_declaration *tile_default_element(const cub_document *document,
                                            const cub_tile_declaration *tile);
