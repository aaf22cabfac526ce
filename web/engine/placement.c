// Where a new element belongs in a scene or a legend.
#include "internal/document.h"
#include "page.h"

// The last line above the map on which the file gives an element, or 0.
static uint32_t header_end(const cub_document *document, uint32_t first_row) {
    uint32_t last = 0;
    const cub_token *t;
    for (size_t i = 0; (t = cub_document_token(document, i)); i++) {
        const uint32_t line = t->range.start.line;
        last =
            t->kind == CUB_TOKEN_IDENTIFIER && (first_row == 0 || line < first_row) ? line : last;
    }
    return last;
}

cub_status FOR_PAGE(placement)(const char *path, cub_rules rules, const char *line) {
    const cub_document_options options = {page_options(rules), .skips_later_levels = true,
                                          .checker = page_checker()};
    cub_document *document;
    const cub_status status = cub_document_open(path, &options, &document);
    if (status == CUB_OK) {
        const cub_map_layout *map = cub_document_map(document);
        const uint32_t first_row = map && map->height > 0 ? map->row_lines[0] : 0;
        answer_number("replaces", cub_document_line_replaced_by(document, line));
        answer_number("headerEnd", header_end(document, first_row));
        answer_number("firstRow", first_row);
    }
    cub_document_destroy(document);
    return status;
}
