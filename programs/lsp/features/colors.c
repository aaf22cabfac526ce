// Colour swatches, and the text for a colour that the user picks.
#include "lsp/features/features.h"

static double channel_of(uint32_t color, int shift) {
    return (color >> shift & 0xFF) / 255.0;
}

json_t *document_colors(const query *q) {
    cub_document *document = q->file->document;
    json_t *all = json_array();
    const cub_token *t;
    for (size_t i = 0; (t = cub_document_token(document, i)); i++) {
        uint32_t color = 0;
        if (t->kind == CUB_TOKEN_COLOR && cub_document_color(document, t, &color)) {
            json_t *range =
                text_buffer_range(&q->file->text, cub_document_extent(document, t->range));
            json_array_append_new(all,
                                  json_pack("{so s{sf sf sf sf}}", "range", range, "color", "red",
                                            channel_of(color, 16), "green", channel_of(color, 8),
                                            "blue", channel_of(color, 0), "alpha", 1.0));
        }
    }
    return all;
}

json_t *color_presentations(const query *q) {
    json_t *label = json_sprintf("%u,%u,%u", q->color >> 16, q->color >> 8 & 0xFF, q->color & 0xFF);
    return json_pack("[{sO s{so so}}]", "label", label, "textEdit", "range",
                     text_buffer_range(&q->file->text, q->at), "newText", label);
}
