// Highlighting. Only the protocol's standard types are used, so that every theme has colours for
// them. A run of equal cells in the map is one token.
#include "internal/count_of.h"
#include "lsp/features/cursor.h"
#include "lsp/features/features.h"

#include <limits.h>
#include <string.h>

// Past this the answer is null, and the client can still ask for the range that it shows.
enum { MAX_TOKENS = 250000, NUMBERS_PER_TOKEN = 5 };

typedef enum token_type {
    TYPE_COMMENT,
    TYPE_KEYWORD,
    TYPE_ENUM_MEMBER,
    TYPE_PROPERTY,
    TYPE_STRING,
    TYPE_NUMBER,
    TYPE_TYPE,
    TYPE_FUNCTION,
    TYPE_VARIABLE,
    TYPE_REGEXP,
    TYPE_MACRO,
    TYPE_NONE
} token_type;

static const char *const type_names[TYPE_NONE] = {
    "comment", "keyword",  "enumMember", "property", "string", "number",
    "type",    "function", "variable",   "regexp",   "macro",
};

static const token_type token_types[CUB_TOKEN_KIND_COUNT] = {
    [CUB_TOKEN_COMMENT] = TYPE_COMMENT,     [CUB_TOKEN_IDENTIFIER] = TYPE_KEYWORD,
    [CUB_TOKEN_KEYWORD] = TYPE_ENUM_MEMBER, [CUB_TOKEN_PROPERTY] = TYPE_PROPERTY,
    [CUB_TOKEN_CHARACTER] = TYPE_VARIABLE,  [CUB_TOKEN_PATH] = TYPE_STRING,
    [CUB_TOKEN_COLOR] = TYPE_NUMBER,        [CUB_TOKEN_NUMBER] = TYPE_NUMBER,
    [CUB_TOKEN_TEXT] = TYPE_STRING,
};

// Themes draw comments faintly, which lets the rest of a map stand out from its floor.
static const struct {
    const char *kind;
    token_type type;
} tile_types[] = {
    {"wall", TYPE_TYPE},       {"floor", TYPE_COMMENT},   {"door", TYPE_FUNCTION},
    {"sprite", TYPE_STRING},   {"item", TYPE_NUMBER},     {"enemy", TYPE_REGEXP},
    {"exit", TYPE_MACRO},      {"switch", TYPE_PROPERTY}, {"portal", TYPE_ENUM_MEMBER},
    {"window", TYPE_FUNCTION},
};

typedef struct encoder {
    const query *query;
    cub_document *document;
    token_type of_character[UCHAR_MAX + 1];
    token_type of_height[UCHAR_MAX + 1];
    size_t next_token; // of the document's
    json_t *data;
    text_position previous;
    size_t previous_end;
} encoder;

json_t *semantic_tokens_legend(void) {
    json_t *types = json_array();
    for (size_t i = 0; i < COUNT_OF(type_names); i++) {
        json_array_append_new(types, json_string(type_names[i]));
    }
    return json_pack("{so s[]}", "tokenTypes", types, "tokenModifiers");
}

static void classify_characters(encoder *e) {
    for (size_t c = 0; c < COUNT_OF(e->of_character); c++) {
        e->of_character[c] = TYPE_NONE;
        e->of_height[c] =
            (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') ? TYPE_NUMBER : TYPE_NONE;
    }
    e->of_height['.'] = TYPE_COMMENT;
    const cub_tile_declaration *tile;
    for (size_t i = 0; (tile = cub_document_tile(e->document, i)); i++) {
        for (size_t j = 0; j < COUNT_OF(tile_types); j++) {
            if (strcmp(tile->kind, tile_types[j].kind) == 0) {
                e->of_character[(uint8_t)tile->character] = tile_types[j].type;
            }
        }
    }
    for (const char *player = "NSEW"; *player; player++) {
        e->of_character[(uint8_t)*player] = TYPE_KEYWORD;
    }
}

static bool is_full(const encoder *e) {
    return json_array_size(e->data) > (size_t)MAX_TOKENS * NUMBERS_PER_TOKEN;
}

// A token's place is given relative to that of the one before it.
static void add(encoder *e, cub_extent extent, token_type type) {
    if (type == TYPE_NONE || extent.start == extent.end || extent.start < e->previous_end ||
        extent.end <= e->query->at.start || extent.start >= e->query->at.end || is_full(e)) {
        return;
    }
    text_buffer *text = &e->query->file->text;
    const text_position start = text_buffer_position(text, extent.start);
    const uint32_t numbers[NUMBERS_PER_TOKEN] = {
        start.line - e->previous.line,
        start.character - (start.line == e->previous.line ? e->previous.character : 0),
        text_buffer_position(text, extent.end).character - start.character, type, 0};
    for (size_t i = 0; i < NUMBERS_PER_TOKEN; i++) {
        json_array_append_new(e->data, json_integer(numbers[i]));
    }
    e->previous = start;
    e->previous_end = extent.end;
}

// An element may also stand between two rows, or below the map.
static void add_tokens_above(encoder *e, uint32_t line) {
    const cub_token *t;
    for (; (t = cub_document_token(e->document, e->next_token)) && t->range.start.line < line;
         e->next_token++) {
        const token_type of_tile =
            t->kind == CUB_TOKEN_CHARACTER ? e->of_character[(uint8_t)*t->text] : TYPE_NONE;
        add(e, cub_document_extent(e->document, t->range),
            of_tile != TYPE_NONE ? of_tile : token_types[t->kind]);
    }
}

// It looks at the text, since to the checker the player is floor and an unknown character a wall.
static void add_row(encoder *e, uint32_t line, int32_t width, const token_type types[]) {
    const char *bytes = e->query->file->text.bytes;
    const cub_extent row = row_extent(e->document, line, 0, width);
    if (row.end <= e->query->at.start || row.start >= e->query->at.end) {
        return;
    }
    for (cub_extent run = {row.start, row.start}; run.end < row.end; run.start = run.end) {
        const token_type type = types[(uint8_t)bytes[run.start]];
        while (run.end < row.end && types[(uint8_t)bytes[run.end]] == type) {
            run.end++;
        }
        add(e, run, type);
    }
}

static void add_rows(encoder *e, const uint32_t *lines, int32_t count, const token_type types[]) {
    const int32_t width = cub_document_map(e->document)->width;
    for (int32_t y = 0; width > 0 && y < count && !is_full(e); y++) {
        add_tokens_above(e, lines[y]);
        add_row(e, lines[y], width, types);
    }
}

// In the order of the file.
static void add_layers(encoder *e) {
    const cub_layer_layout *floors = cub_document_layer(e->document, CUB_LAYER_FLOORS);
    const cub_layer_layout *ceilings = cub_document_layer(e->document, CUB_LAYER_CEILINGS);
    const bool is_swapped = floors && ceilings && ceilings->heading_line < floors->heading_line;
    const cub_layer_layout *layers[] = {is_swapped ? ceilings : floors,
                                        is_swapped ? floors : ceilings};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        if (layers[i]) {
            add_rows(e, layers[i]->row_lines, layers[i]->row_count, e->of_height);
        }
    }
}

json_t *semantic_tokens(const query *q) {
    encoder e = {q, q->file->document, .data = json_array()};
    classify_characters(&e);
    const cub_map_layout *map = cub_document_map(e.document);
    if (map) {
        add_rows(&e, map->row_lines, map->height, e.of_character);
        add_layers(&e);
    }
    add_tokens_above(&e, UINT32_MAX);
    if (is_full(&e)) {
        json_decref(e.data);
        return json_null();
    }
    return json_pack("{so}", "data", e.data);
}
