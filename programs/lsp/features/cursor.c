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

cub_extent cells_extent(cub_document *document, cub_map_position first, int32_t count) {
    const cub_map_layout *map = cub_document_map(document);
    const uint32_t line = map->row_lines[first.y];
    const uint32_t start = map->first_column + (uint32_t)first.x * map->column_step;
    const uint32_t end = start + (uint32_t)(count - 1) * map->column_step + 1;
    return cub_document_extent(document, (cub_text_range){{line, start}, {line, end}});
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

static bool find_cell(const cub_map_layout *map, cub_text_position at, cub_map_position *cell) {
    if (!map || at.column < map->first_column) {
        return false;
    }
    for (int32_t y = 0; y < map->height; y++) {
        if (map->row_lines[y] == at.line) {
            *cell = (cub_map_position){
                (int32_t)((at.column - map->first_column) / map->column_step), y};
            return cell->x < map->width;
        }
    }
    return false;
}

cursor_target cursor_target_at(cub_document *document, size_t offset) {
    const cub_text_position at = cub_document_position(document, offset);
    cursor_target target = {.token = token_at(document, at)};
    if (target.token) {
        target.extent = cub_document_extent(document, target.token->range);
        if (target.token->kind == CUB_TOKEN_CHARACTER && target.token->size == 1) {
            target.tile = tile_named(document, *target.token->text);
        }
    } else if (find_cell(cub_document_map(document), at, &target.cell)) {
        target.extent = cells_extent(document, target.cell, 1);
        target.is_cell = target.extent.start < target.extent.end;
        size_t size;
        const char written =
            target.is_cell ? cub_document_text(document, &size)[target.extent.start] : '\0';
        // To the checker an unknown character is a wall, and the player's is floor.
        target.tile = tile_named(document, written);
    }
    return target;
}
