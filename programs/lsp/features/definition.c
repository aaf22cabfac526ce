// Go to definition: from a map character to its tile, from a layer's cell to the map's, from a
// channel or a pair to its other ends, and from a path to its file.
#include "lsp/features/cursor.h"
#include "lsp/features/features.h"
#include "lsp/features/links.h"
#include "lsp/features/locations.h"

// A pair that is two cells of one tile has no other TILE line, so its cells are the answer.
static json_t *other_ends(const query *q, const cub_declaration *property) {
    json_t *found = json_array();
    const cub_tile_declaration *tile;
    for (size_t i = 0; (tile = cub_document_tile(q->file->document, i)); i++) {
        for (size_t j = 0; j < tile->property_count; j++) {
            const cub_declaration *other = &tile->properties[j];
            if (other != property && link_joins(property, other)) {
                json_array_append_new(found, location_of_declaration(q->file, other));
            }
        }
    }
    if (json_array_size(found) > 0) {
        return found;
    }
    json_decref(found);
    return references(q);
}

json_t *definition(const query *q) {
    cub_document *document = q->file->document;
    const cursor_target target = cursor_target_at(q->file, q->at.start);
    if (target.layer) {
        return location_in_file(q->file, cells_extent(document, target.cell, 1));
    }
    if (target.property && link_counterpart(target.property->name)) {
        return other_ends(q, target.property);
    }
    if (target.tile) {
        const cub_declaration *d = target.tile->element;
        d = d ? d : tile_default_element(document, target.tile);
        return d ? location_of_declaration(q->file, d) : json_null();
    }
    const char *path = target.token && target.token->kind == CUB_TOKEN_PATH
                           ? cub_document_token_file(document, target.token)
                           : NULL;
    return path ? location_of_path(q->file, path) : json_null();
}
