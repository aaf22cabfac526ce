#include "lsp/features/cursor.h"

#include "internal/count_of.h"

#include <string.h>

const cub_tile_declaration *tile_named(const cub_document *document, char character) {
    const cub_tile_declaration *tile;
    for (size_t i = 0; (tile = cub_document_tile(document, i)) && tile->character != character;
         i++) {
    }
    return tile;
}

const cub_declaration *tile_default_element(const cub_document *document,
                                            const cub_tile_declaration *tile) {
    static const struct {
        const char *kind, *element;
    } defaults[] = {{"wall", "NO"}, {"floor", "F"}, {"door", "DO"}, {"sprite", "S"}};
    const cub_declaration *e;
    for (size_t i = 0; (e = cub_document_element(document, i)); i++) {
        for (size_t j = 0; j < COUNT_OF(defaults); j++) {
            if (strcmp(tile->kind, defaults[j].kind) == 0 &&
                strcmp(e->name, defaults[j].element) == 0) {
                return e;
            }
        }
    }
    return NULL;
}

cub_extent row_extent(cub_document *document, uint32_t line, int32_t x, int32_t count) {
    const cub_map_layout *map = cub_document_map(document);
    const uint32_t start = map->first_column + (uint32_t)x * map->column_step;
    const uint32_t end = start + (uint32_t)(count - 1) * map->column_step + 1;
    return cub_document_extent(document, (cub_text_range){{line, start}, {line, end}});
}

cub_extent cells_extent(cub_document *document, cub_map_position first, int32_t count) {
    return row_extent(document, cub_document_map(document)->row_lines[first.y], first.x, count);
}

// A cursor just after a word is still on it, unless another begins there.
static const cub_token *token_at(const cub_document *document, cub_text_position at) {
    const cub_token *found = NULL;
    const cub_token *t;
    for (size_t i = 0; (t = cub_document_token(document, i)) && t->range.start.line <= at.line;
         i++) {
        if (t->range.start.line == at.line && t->range.start.column <= at.column &&
            at.column <= t->range.end.column) {
            found = t;
        }
    }
    return found;
}

// The tile's last property that begins before the token, on the same line.
static const cub_declaration *property_of(const open_file *file, const cub_token *token) {
    const cub_text_position at = token->range.start;
    const cub_declaration *found = NULL;
    const cub_tile_declaration *tile;
    for (size_t i = 0; (tile = cub_document_tile(file->document, i)); i++) {
        for (size_t j = 0; j < tile->property_count; j++) {
            const cub_declaration *p = &tile->properties[j];
            if (p->range.start.line == at.line && p->range.start.column <= at.column &&
                strcmp(p->file, file->path) == 0) {
                found = p;
            }
        }
    }
    return found;
}

// `row_lines` are the map's or a layer's.
static bool find_cell(const cub_map_layout *map, const uint32_t *row_lines, int32_t row_count,
                      cub_text_position at, cub_map_position *cell) {
    for (int32_t y = 0; at.column >= map->first_column && y < row_count && y < map->height; y++) {
        if (row_lines[y] == at.line) {
            *cell = (cub_map_position){
                (int32_t)((at.column - map->first_column) / map->column_step), y};
            return cell->x < map->width;
        }
    }
    return false;
}

// The name of the layer that has a cell there, or NULL.
static const char *find_layer_cell(const cub_document *document, cub_text_position at,
                                   cub_map_position *cell) {
    for (cub_layer_kind kind = 0; kind < CUB_LAYER_COUNT; kind++) {
        const cub_layer_layout *layer = cub_document_layer(document, kind);
        if (layer &&
            find_cell(cub_document_map(document), layer->row_lines, layer->row_count, at, cell)) {
            return cub_vocabulary_layer(kind).name;
        }
    }
    return NULL;
}

// To the checker an unknown character is a wall, and the player's is floor. So this reads the text.
static const cub_tile_declaration *tile_written_in(cub_document *document, cub_map_position cell) {
    const cub_extent extent = cells_extent(document, cell, 1);
    size_t size;
    return extent.start < extent.end
               ? tile_named(document, cub_document_text(document, &size)[extent.start])
               : NULL;
}

cursor_target cursor_target_at(open_file *file, size_t offset) {
    cub_document *document = file->document;
    const cub_map_layout *map = cub_document_map(document);
    const cub_text_position at = cub_document_position(document, offset);
    cursor_target target = {.token = token_at(document, at)};
    if (target.token) {
        target.extent = cub_document_extent(document, target.token->range);
        target.property = property_of(file, target.token);
        if (target.token->kind == CUB_TOKEN_CHARACTER && target.token->size == 1) {
            target.tile = tile_named(document, *target.token->text);
        }
        return target;
    }
    target.layer = find_layer_cell(document, at, &target.cell);
    if (target.layer || (map && find_cell(map, map->row_lines, map->height, at, &target.cell))) {
        target.extent = row_extent(document, at.line, target.cell.x, 1);
        target.is_cell = target.extent.start < target.extent.end;
        target.tile = target.is_cell ? tile_written_in(document, target.cell) : NULL;
    }
    return target;
}
