// Completion in a scene or a legend: elements, layers, kinds of tile, properties and their values.
#include "lsp/features/completion/items.h"

#include <ctype.h>
#include <string.h>

enum { MAX_EXAMPLE = 128, MAX_PROPERTIES = 64 };

static bool is_declared(const open_file *file, const char *name, uint32_t except_line) {
    const cub_declaration *e;
    for (size_t i = 0; (e = cub_document_element(file->document, i)); i++) {
        if (strcmp(e->name, name) == 0 && strcmp(e->file, file->path) == 0 &&
            e->range.start.line != except_line) {
            return true;
        }
    }
    return false;
}

// Below the map, a half-typed heading looks like a row. No row starts with its letters.
static void add_layers(item_list *list, slice typed, uint32_t line) {
    const cub_document *document = list->file->document;
    const cub_map_layout *map = cub_document_map(document);
    const size_t length = (size_t)(typed.end - typed.start);
    const uint32_t last_row = map->row_lines[map->height - 1];
    if (line < last_row || (line == last_row && length == 0)) {
        return;
    }
    cub_word w;
    for (size_t i = 0; (w = cub_vocabulary_layer(i)).name; i++) {
        const cub_layer_layout *given = cub_document_layer(document, (cub_layer_kind)i);
        if ((!given || given->heading_line == line) && strncmp(typed.start, w.name, length) == 0) {
            char example[MAX_EXAMPLE];
            snprintf(example, sizeof example, "%s %s", w.name, w.example);
            items_add(list, typed.start, w.name, ITEM_KEYWORD, example);
        }
    }
}

// A half-typed word may look like the map's first row, so that row is judged by its first
// character.
static void add_elements(item_list *list, slice typed) {
    cub_document *document = list->file->document;
    const uint32_t line =
        cub_document_position(document, (size_t)(typed.start - list->file->text.bytes)).line;
    const cub_map_layout *map = cub_document_map(document);
    if (map && map->height > 0 && line > map->row_lines[0]) {
        add_layers(list, typed, line);
        return;
    }
    if (typed.start < typed.end && !isalpha((unsigned char)*typed.start)) {
        return;
    }
    cub_word e;
    for (size_t i = 0; (e = cub_vocabulary_element(i)).name; i++) {
        if (e.may_repeat || !is_declared(list->file, e.name, line)) {
            char example[MAX_EXAMPLE];
            snprintf(example, sizeof example, "%s %s", e.name, e.example);
            items_add(list, typed.start, e.name, ITEM_KEYWORD, example);
        }
    }
}

static void add_choices(item_list *list, const char *from, cub_word word) {
    for (size_t i = 0; word.choices && word.choices[i]; i++) {
        items_add(list, from, word.choices[i], ITEM_ENUM_MEMBER, NULL);
    }
}

typedef struct property_text {
    slice name;
    const char *value; // NULL if there is no "="
    bool is_closed;    // by a quote
} property_text;

// property = name | name "=" word | name '="' anything '"'
static property_text take_property(slice *rest) {
    const slice word = slice_take_word(rest);
    const char *equals = memchr(word.start, '=', (size_t)(word.end - word.start));
    if (!equals) {
        return (property_text){.name = word};
    }
    property_text p = {{word.start, equals}, .value = equals + 1};
    if (p.value < word.end && *p.value == '"') {
        p.value++;
        const char *quote = memchr(p.value, '"', (size_t)(rest->end - p.value));
        p.is_closed = quote != NULL;
        rest->start = quote ? quote + 1 : rest->end;
    }
    return p;
}

static bool has_property(slice rest, const char *name) {
    for (int count = 0; rest.start < rest.end && count < MAX_PROPERTIES; count++) {
        if (slice_equals(take_property(&rest).name, name)) {
            return true;
        }
    }
    return false;
}

// `kind` is a bit, as in a cub_word.
static void complete_properties(item_list *list, slice rest, uint32_t kind) {
    const char *first = rest.start;
    property_text last;
    do {
        last = take_property(&rest);
    } while (rest.start < rest.end);
    cub_word p;
    for (size_t i = 0; (p = cub_vocabulary_property(i)).name; i++) {
        if (!(p.kinds & kind) || last.is_closed) {
            continue;
        }
        if (!last.value && !has_property((slice){first, last.name.start}, p.name)) {
            items_add_property(list, last.name.start, p);
        } else if (last.value && slice_equals(last.name, p.name)) {
            add_choices(list, last.value, p);
            items_add_link_names(list, last.value, p.name);
            items_add_paths(list, last.value, p.path);
        }
    }
}

// tile = "TILE" character kind property*
static void complete_tile(item_list *list, slice rest) {
    if (slice_take_word(&rest).end == rest.end) {
        return;
    }
    const slice typed = slice_take_word(&rest);
    const char *kind;
    for (size_t i = 0; (kind = cub_vocabulary_kind(i).name); i++) {
        if (typed.end == rest.end) {
            items_add(list, typed.start, kind, ITEM_ENUM_MEMBER, NULL);
        } else if (slice_equals(typed, kind)) {
            complete_properties(list, rest, 1U << i);
        }
    }
}

// value = keyword? path
static void complete_value(item_list *list, slice rest, cub_word element) {
    if (element.choices) {
        const slice keyword = slice_take_word(&rest);
        if (keyword.end == rest.end) {
            add_choices(list, keyword.start, element);
            return;
        }
    }
    slice_skip_blanks(&rest);
    items_add_paths(list, rest.start, element.path);
}

void complete_scene_line(item_list *list, slice line) {
    const slice identifier = slice_take_word(&line);
    if (identifier.end == line.end) {
        add_elements(list, identifier);
        return;
    }
    if (slice_equals(identifier, "TILE")) {
        complete_tile(list, line);
        return;
    }
    cub_word e;
    for (size_t i = 0; (e = cub_vocabulary_element(i)).name; i++) {
        if (slice_equals(identifier, e.name) ||
            (slice_equals(identifier, "D") && strcmp(e.name, "DO") == 0)) {
            complete_value(list, line, e);
        }
    }
}
