#include "lsp/features/locations.h"

#include "lsp/workspace/overlay.h"

#include <stdlib.h>
#include <string.h>

static json_t *location(const char *uri, text_buffer *text, cub_extent extent) {
    return json_pack("{ss so}", "uri", uri, "range", text_buffer_range(text, extent));
}

json_t *location_in_file(open_file *file, cub_extent extent) {
    return location(file->uri, &file->text, extent);
}

json_t *location_of_declaration(open_file *file, const cub_declaration *d) {
    if (strcmp(d->file, file->path) == 0) {
        return location_in_file(file, cub_document_extent(file->document, d->range));
    }
    named_file other;
    json_t *result = named_file_load(file, d->file, &other)
                         ? location(other.uri, other.text,
                                    cub_text_extent(other.text->bytes, other.text->size, d->range))
                         : NULL;
    named_file_release(&other);
    return result;
}

json_t *location_of_path(open_file *from, const char *path) {
    char *uri = overlay_uri(from, path);
    json_t *result = location(uri, &from->text, (cub_extent){0});
    free(uri);
    return result;
}
