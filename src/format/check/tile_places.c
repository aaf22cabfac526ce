#include "format/check/tile_places.h"

#include "format/parse/tiles.h"

bool tile_is_relevant(const loader *l, size_t character) {
    const place where = l->declared_at[character];
    return where.source && !l->lacks_legend &&
           (!where.source->is_legend || loader_may_have(l, character));
}

bool tiles_may_be_incomplete(const loader *l) {
    for (size_t c = 0; c < TILE_COUNT; c++) {
        // The cells of a tile without a kind are not counted.
        if (l->is_partly_read[c] &&
            (loader_may_have(l, c) || l->scene->tiles[c].kind == TILE_UNDECLARED)) {
            return true;
        }
    }
    return l->lacks_legend;
}

bool tile_find_cell(const loader *l, rows *all, size_t character, place *found) {
    const grid *g = &l->scene->grid;
    const uint8_t *first = memchr(g->cells, (int)character, (size_t)grid_index(g, 0, g->height));
    if (first) {
        const ptrdiff_t at = first - g->cells;
        *found = rows_place(all, (int32_t)(at % g->stride), (int32_t)(at / g->stride));
    }
    return first != NULL;
}

place tile_property_place(const loader *l, size_t character, const char *property_name) {
    place where = l->declared_at[character];
    tiles_find_value(where, property_name, &where.at);
    return where;
}
