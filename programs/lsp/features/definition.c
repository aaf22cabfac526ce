// Go to definition: from a map character to its tile, and from a path to its file.
#include "lsp/features/cursor.h"
#include "lsp/features/features.h"
#include "lsp/workspace/overlay.h"

#include <stdlib.h>
#include <string.h>

static json_t *location(const char *uri, text_buffer *text, cub_extent extent) {
    return json_pack("{ss so}", "uri", uri, "range", text_buffer_range(text, extent));
}

static json_t *location_of_declaration(open_file *file, const cub_declaration *d) {
    if (strcmp(d->file, file->path) == 0) {
        return location(file->uri, &file->text, cub_document_extent(file->document, d->range));
    }
    named_file other;
    json_t *result = named_file_load(file, d->file, &other)
                         ? location(other.uri, other.text,
                                    cub_text_extent(other.text->bytes, other.text->size, d->range))
                         : NULL;
    named_file_release(&other);
    return result;
}

static json_t *start_of_file(open_file *from, const char *path) {
    char *uri = overlay_uri(from, path);
    json_t *result = location(uri, &from->text, (cub_extent){0});
    free(uri);
    return result;
}

json_t *definition(const query *q) {
    cub_document *document = q->file->document;
    const cursor_target target = cursor_target_at(document, q->at.start);
    if (target.tile) {
        const cub_declaration *d = target.tile->element;
        d = d ? d : tile_default_element(document, target.tile);
        return d ? location_of_declaration(q->file, d) : json_null();
    }
    const char *path = target.token && target.token->kind == CUB_TOKEN_PATH
                           ? cub_document_token_file(document, target.token)
                           : NULL;
    return path ? start_of_file(q->file, path) : json_null();
}
