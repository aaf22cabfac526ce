#include "lsp/features/features.h"

#include "internal/count_of.h"

#include <string.h>

static const feature features[] = {
    {"textDocument/codeAction", TAKES_RANGE, code_actions},
    {"textDocument/colorPresentation", TAKES_RANGE_AND_COLOR, color_presentations},
    {"textDocument/completion", TAKES_POSITION, completions},
    {"textDocument/definition", TAKES_POSITION, definition},
    {"textDocument/documentColor", TAKES_FILE, document_colors},
    {"textDocument/hover", TAKES_POSITION, hover},
    {"textDocument/references", TAKES_POSITION, references},
    {"textDocument/semanticTokens/full", TAKES_FILE, semantic_tokens},
    {"textDocument/semanticTokens/range", TAKES_RANGE, semantic_tokens},
};

const feature *feature_named(const char *method) {
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        if (strcmp(method, features[i].method) == 0) {
            return &features[i];
        }
    }
    return NULL;
}

// The format has no alpha.
static bool read_color(const json_t *given, uint32_t *color) {
    static const char *const channels[] = {"red", "green", "blue"};
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        const json_t *channel = json_object_get(given, channels[i]);
        const double value = json_number_value(channel);
        if (!json_is_number(channel) || value < 0 || value > 1) {
            return false;
        }
        *color = *color << 8 | (uint32_t)(value * 510 + 1) / 2; // rounds value * 255
    }
    return true;
}

const char *query_read(query *q, const feature *f) {
    const text_buffer *text = &q->file->text;
    q->at = (cub_extent){0, text->size};
    if (f->takes == TAKES_POSITION) {
        if (!text_buffer_read_position(text, json_object_get(q->params, "position"),
                                       &q->at.start)) {
            return "'position' needs a 'line' and a 'character', each an integer from 0";
        }
        q->at.end = q->at.start;
    } else if (f->takes != TAKES_FILE &&
               !text_buffer_read_range(text, json_object_get(q->params, "range"), &q->at)) {
        return "'range' needs the positions 'start' and 'end', in that order";
    }
    if (f->takes == TAKES_RANGE_AND_COLOR &&
        !read_color(json_object_get(q->params, "color"), &q->color)) {
        return "'color' needs 'red', 'green' and 'blue', each from 0 to 1";
    }
    return NULL;
}
