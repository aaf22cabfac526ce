#include "format/document/parse_notes.h"

#include "base/utf8.h"

static cub_text_range range_of(place where) {
    const span before = span_between(where.line.text.start, where.at.start);
    const uint32_t column = 1 + (uint32_t)utf8_length(before);
    return (cub_text_range){{where.line.number, column},
                            {where.line.number, column + (uint32_t)utf8_length(where.at)}};
}

void annotate_token(loader *l, place where, cub_token_kind kind) {
    annotations *a = l->annotations;
    if (!a || where.source != &l->source || where.at.length == 0) {
        return;
    }
    cub_token *tokens =
        arena_grow(l->scratch, a->tokens, &a->token_capacity, a->token_count + 1, sizeof *tokens);
    if (tokens) {
        tokens[a->token_count++] =
            (cub_token){kind, range_of(where), where.at.start, where.at.length};
        a->tokens = tokens;
    }
}

static void declare(loader *l, declaration_list *list, place where, const char *name, span value) {
    cub_declaration *items =
        arena_grow(l->scratch, list->items, &list->capacity, list->count + 1, sizeof *items);
    if (items) {
        items[list->count++] = (cub_declaration){name, text_copy(l->scratch, value),
                                                 where.source->path, range_of(where)};
        list->items = items;
    }
}

void annotate_element(loader *l, place identifier, element_id id, span value) {
    if (l->annotations) {
        declare(l, &l->annotations->elements, identifier, element_table[id].identifier, value);
    }
}

void annotate_attempt(loader *l, place word, element_id id, span value) {
    if (l->annotations) {
        declare(l, &l->annotations->attempts, word, element_table[id].identifier, value);
    }
}

void annotate_tile(loader *l, uint8_t character) {
    annotations *a = l->annotations;
    if (a) {
        a->current_tile = &a->tiles[character];
        *a->current_tile = (tile_annotation){true, a->elements.count - 1, a->properties.count, 0};
    }
}

void annotate_property(loader *l, place where, const char *name, span value) {
    if (l->annotations) {
        annotate_token(l, where, CUB_TOKEN_PROPERTY);
        declare(l, &l->annotations->properties, where, name, value);
        l->annotations->current_tile->property_count++;
    }
}

static const uint32_t *line_numbers(loader *l, const rows *all) {
    const uint32_t *row_lines = rows_line_numbers(all, l->scratch);
    return row_lines;
}

void annotate_rows(loader *l, const rows *all) {
    if (!l->annotations) {
        return;
    }
    const uint32_t *row_lines = line_numbers(l, all);
    l->annotations->has_map = true;
    l->annotations->map = (cub_map_layout){(int32_t)all->width, (int32_t)all->count, row_lines,
                                           all->first_column + 1, .column_step = all->column_step};
}

void annotate_layer(loader *l, layer_id id, const layer *over) {
    if (l->annotations) {
        l->annotations->layers[id] =
            (cub_layer_layout){over->name.line.number, fixed_to_cells(over->step),
                               line_numbers(l, &over->rows), (int32_t)over->rows.count};
    }
}

void annotate_player(loader *l, const map_summary *found) {
    if (l->annotations && found->players > 0) {
        l->annotations->map.has_player = true;
        l->annotations->map.player = (cub_map_position){found->player_x, found->player_y};
    }
}

void annotate_leak(loader *l, place where, const flood_fill *search, ptrdiff_t hole) {
    annotations *a = l->annotations;
    if (!a || a->leak_count == CUB_MAX_LEAKS) {
        return;
    }
    size_t count = 1;
    for (ptrdiff_t at = hole; flood_fill_mark(search, at) != MARK_PLAYER; count++) {
        at = flood_fill_step_back(search, at);
    }
    cub_map_position *cells = arena_alloc(l->scratch, count, sizeof *cells);
    if (!cells) {
        return;
    }
    const ptrdiff_t stride = l->scene->grid.stride;
    ptrdiff_t at = hole;
    for (size_t i = 0; i < count; i++) {
        at = i > 0 ? flood_fill_step_back(search, at) : at;
        cells[i] = (cub_map_position){(int32_t)(at % stride), (int32_t)(at / stride)};
    }
    a->leaks[a->leak_count++] = (cub_leak){range_of(where).start, cells, count};
}
