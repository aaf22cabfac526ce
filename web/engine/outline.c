// What the panels show of a scene, faulty or not: its tokens, its six elements, its tiles, where
// its map and its layers are, and the path to each leak.
#include <stdio.h>
#include <string.h>

#include "internal/count_of.h"
#include "swatch.h"

static void answer_tokens(const cub_document *document) {
    enum { MAX_TOKENS = 20000 }; // far more than any header has, unless it is all comments
    static const char *const names[CUB_TOKEN_KIND_COUNT] = {
        [CUB_TOKEN_COMMENT] = "comment",     [CUB_TOKEN_IDENTIFIER] = "identifier",
        [CUB_TOKEN_KEYWORD] = "keyword",     [CUB_TOKEN_PROPERTY] = "property",
        [CUB_TOKEN_CHARACTER] = "character", [CUB_TOKEN_PATH] = "path",
        [CUB_TOKEN_COLOR] = "color",         [CUB_TOKEN_NUMBER] = "number",
        [CUB_TOKEN_TEXT] = "text",
    };
    answer_list("tokens");
    const cub_token *t;
    for (size_t i = 0; i < MAX_TOKENS && (t = cub_document_token(document, i)); i++) {
        answer_record(NULL);
        answer_text("kind", names[t->kind]);
        answer_number("line", t->range.start.line);
        answer_number("column", t->range.start.column);
        answer_number("endColumn", t->range.end.column);
        answer_end();
    }
    answer_end();
}

static void answer_element(const cub_document *document, const char *identifier) {
    answer_record(NULL);
    answer_text("identifier", identifier);
    const cub_declaration *given = cub_document_attempt(document, identifier), *each;
    for (size_t i = 0; (each = cub_document_element(document, i)); i++) {
        given = strcmp(each->name, identifier) == 0 ? each : given;
    }
    if (given) {
        answer_text("file", given->file);
        answer_number("line", given->range.start.line);
        answer_text("value", given->value);
    }
    cub_swatch swatch;
    cub_document_element_swatch(document, identifier, &swatch);
    answer_swatch(&swatch);
    answer_end();
}

static const char *property_of(const cub_tile_declaration *tile, const char *name) {
    for (size_t i = 0; i < tile->property_count; i++) {
        if (strcmp(tile->properties[i].name, name) == 0) {
            return tile->properties[i].value;
        }
    }
    return NULL;
}

static void answer_mechanism(const cub_tile_declaration *tile) {
    static const char *const features[][2] = {
        {"mirror", "mirror"}, {"rises", "lift"}, {"teleport", "teleporter"}, {"damage", "harmful"}};
    const char *const names[][2] = {
        {"sends", tile->sends}, {"receives", tile->receives}, {"pair", tile->pair}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (*names[i][1]) {
            answer_text(names[i][0], names[i][1]);
        }
    }
    const bool is_surface = strcmp(tile->kind, "wall") == 0 || strcmp(tile->kind, "floor") == 0;
    for (size_t i = 0; is_surface && i < COUNT_OF(features); i++) {
        if (property_of(tile, features[i][0])) {
            answer_text("feature", features[i][1]);
            break;
        }
    }
}

// A tile is called after its key or weapon, or else its first texture, or else its kind.
static void answer_tile_label(const cub_tile_declaration *tile) {
    const char *key = property_of(tile, "key"), *name = property_of(tile, "weapon");
    char words[64];
    if (key) {
        snprintf(words, sizeof words, "%s %s", key,
                 strcmp(tile->kind, "door") == 0 ? "door" : "key");
        name = words;
    }
    name = name ? name : property_of(tile, "texture");
    for (size_t i = 0; !name && i < tile->property_count; i++) {
        const char *value = tile->properties[i].value;
        name = cub_path_kind_of(value) == CUB_PATH_TEXTURE ? value : NULL;
    }
    answer_label(name ? name : tile->kind);
}

static void answer_declarations(const cub_document *document) {
    answer_list("elements");
    for (size_t i = 0; cub_vocabulary_element(i).is_required; i++) {
        answer_element(document, cub_vocabulary_element(i).name);
    }
    answer_end();
    answer_list("tiles");
    const cub_tile_declaration *t;
    for (size_t i = 0; (t = cub_document_tile(document, i)); i++) {
        answer_record(NULL);
        answer_text("character", (const char[]){t->character, '\0'});
        answer_text("kind", t->kind);
        answer_tile_label(t);
        answer_mechanism(t);
        if (t->element) {
            answer_text("file", t->element->file);
        }
        cub_swatch swatch;
        cub_document_tile_swatch(document, t->character, &swatch);
        answer_swatch(&swatch);
        answer_end();
    }
    answer_end();
}

static void answer_row_lines(const uint32_t *lines, int32_t count) {
    answer_list("rowLines");
    for (int32_t y = 0; y < count; y++) {
        answer_number(NULL, lines[y]);
    }
    answer_end();
}

static void answer_layers(const cub_document *document) {
    answer_list("layers");
    for (cub_layer_kind kind = 0; kind < CUB_LAYER_COUNT; kind++) {
        const cub_layer_layout *layer = cub_document_layer(document, kind);
        if (layer) {
            answer_record(NULL);
            answer_text("name", cub_vocabulary_layer(kind).name);
            answer_number("headingLine", layer->heading_line);
            answer_number("step", layer->step);
            answer_row_lines(layer->row_lines, layer->row_count);
            answer_end();
        }
    }
    answer_end();
}

static void answer_map(const cub_document *document, const cub_map_layout *map) {
    answer_row_lines(map->row_lines, map->height);
    answer_layers(document);
    answer_number("firstColumn", map->first_column - 1);
    answer_number("columnStep", map->column_step);
    answer_list("leaks");
    const cub_leak *leak;
    for (size_t i = 0; (leak = cub_document_leak(document, i)); i++) {
        answer_list(NULL);
        for (size_t j = 0; j < leak->cell_count; j++) {
            answer_number(NULL, leak->cells[j].x);
            answer_number(NULL, leak->cells[j].y);
        }
        answer_end();
    }
    answer_end();
}

// The answer is empty if there is no text to read, or if the map is past a limit. A legend's has
// no rows.
cub_status FOR_PAGE(outline)(const char *path, cub_rules rules) {
    static const cub_map_layout no_map = {.first_column = 1, .column_step = 1};
    const bool is_legend = cub_path_kind_of(path) == CUB_PATH_LEGEND;
    const cub_document_options options = {page_options(rules), .has_swatches = !is_legend,
                                          .checker = page_checker(), .skips_later_levels = true};
    cub_document *document;
    const cub_status status = cub_document_open(path, &options, &document);
    if (status == CUB_OK && (is_legend || cub_document_map(document))) {
        answer_tokens(document);
        answer_declarations(document);
        answer_map(document, is_legend ? &no_map : cub_document_map(document));
    }
    cub_document_destroy(document);
    return status;
}
