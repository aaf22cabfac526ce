// Find references: from one end of a channel or a pair to its other ends.
#include "lsp/features/cursor.h"
#include "lsp/features/features.h"
#include "lsp/features/links.h"
#include "lsp/features/locations.h"

#include <limits.h>

// Past this the answer has the TILE lines in place of the cells, since nobody could read the list.
enum { MAX_LOCATIONS = 10000 };

static bool is_other_end(const cursor_target *from, const cub_tile_declaration *tile) {
    return from->property ? link_reaches(from->property, tile)
                          : from->tile && link_joins_tiles(from->tile, tile);
}

// A run of cells in a row is one place. False if there are too many.
static bool add_cells(json_t *found, open_file *file, const cursor_target *from,
                      const bool is_wanted[UCHAR_MAX + 1]) {
    const cub_map_layout *map = cub_document_map(file->document);
    for (int32_t y = 0; map && y < map->height; y++) {
        int32_t run = 0;
        for (int32_t x = 0; x <= map->width; x++) {
            const char c = cub_document_cell(file->document, (cub_map_position){x, y});
            if (is_wanted[(uint8_t)c] &&
                !(from->is_cell && from->cell.x == x && from->cell.y == y)) {
                run++;
            } else if (run > 0) {
                const cub_map_position first = {x - run, y};
                json_array_append_new(
                    found, location_in_file(file, cells_extent(file->document, first, run)));
                run = 0;
            }
            if (json_array_size(found) > MAX_LOCATIONS) {
                return false;
            }
        }
    }
    return true;
}

json_t *references(const query *q) {
    cub_document *document = q->file->document;
    const cursor_target from = cursor_target_at(q->file, q->at.start);
    bool is_wanted[UCHAR_MAX + 1] = {0};
    const cub_tile_declaration *tile;
    for (size_t i = 0; (tile = cub_document_tile(document, i)); i++) {
        is_wanted[(uint8_t)tile->character] = is_other_end(&from, tile);
    }
    json_t *found = json_array();
    if (!add_cells(found, q->file, &from, is_wanted)) {
        json_array_clear(found);
    }
    // A legend has no cells either.
    const bool has_cells = json_array_size(found) > 0;
    for (size_t i = 0; !has_cells && (tile = cub_document_tile(document, i)); i++) {
        if (is_wanted[(uint8_t)tile->character]) {
            json_array_append_new(found, location_of_declaration(q->file, tile->element));
        }
    }
    return found;
}
