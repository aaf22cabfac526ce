#include "format/parse/layers.h"

#include "format/document/parse_notes.h"
#include "format/parse/number.h"

enum { LEAST_STEP = CELL / 100, GREATEST_STEP = 4 * CELL, USUAL_STEP = CELL / 4 };

const char *const layer_names[LAYER_COUNT] = {"FLOORS", "CEILINGS"};

layer_id layer_named(span content) {
    const span word = span_take_word(&content);
    layer_id id = 0;
    while (id < LAYER_COUNT && !span_equals(word, layer_names[id])) {
        id++;
    }
    return id;
}

// heading = ("FLOORS" | "CEILINGS") step
static void read_heading(loader *l, layer *over, line heading) {
    diag *d = &l->diag;
    span rest = heading.text;
    const place name = {&l->source, heading, span_take_word(&rest)};
    const place step = place_at(name, span_trim(rest));
    *over = (layer){name, USUAL_STEP, {.source = &l->source}};
    annotate_token(l, name, CUB_TOKEN_IDENTIFIER);
    diagnose(d, RULE_DIALECT_EXTENDED, name, "%.*s is an extension", SPAN_ARGS(name.at));
    advise(d, "the assignment's map is the last thing in its file: delete this layer");
    if (step.at.length == 0) {
        diagnose(d, RULE_VALUE_MISSING, name, "%.*s has no step", SPAN_ARGS(name.at));
        advise(d, "give the height that a 1 stands for, as in %.*s 0.25", SPAN_ARGS(name.at));
        return;
    }
    annotate_token(l, step, CUB_TOKEN_NUMBER);
    number_read_decimal(d, step, "the step", LEAST_STEP, GREATEST_STEP, &over->step);
}

static void reject_repeat(loader *l, const layer *first, const layer *second) {
    diagnose(&l->diag, RULE_ELEMENT_DUPLICATE, second->name, "%.*s is already given",
             SPAN_ARGS(second->name.at));
    cite(&l->diag, first->name, second->name);
    advise(&l->diag, "keep one of the two layers");
}

bool layers_gather(loader *l, header *h, lines *cursor, layer layers[LAYER_COUNT]) {
    layer repeat = {0};
    layer *current = &repeat;
    for (line each; lines_next(cursor, &each);) {
        const layer_id id = layer_named(each.text);
        if (id < LAYER_COUNT) {
            current = layers[id].name.source ? &repeat : &layers[id];
            read_heading(l, current, each);
            if (current == &repeat) {
                reject_repeat(l, &layers[id], &repeat);
            }
        } else if (!header_read_late_element(l, h, each) &&
                   !rows_add_cells(l, &current->rows, each)) {
            return false;
        }
    }
    return true;
}

static bool is_blank_row(const row *r) {
    return span_trim(r->line.text).length == 0;
}

// A blank line is a row of defaults, unless it only sets the layer off from what is round it.
static void trim_blank_rows(rows *all, size_t map_height) {
    while (all->count > 0 && is_blank_row(&all->items[all->count - 1])) {
        all->count--;
    }
    while (all->count > map_height && is_blank_row(all->items)) {
        all->items++;
        all->count--;
    }
}

// From 0 to 35, or -1 if the character is no digit in base 36.
static int32_t digit_of(char c) {
    return is_digit(c) ? c - '0' : c >= 'a' && c <= 'z' ? c - 'a' + 10 : -1;
}

static void reject_character(diag *d, place where) {
    const char c = *where.at.start;
    if (c == '\t') {
        diagnose(d, RULE_LAYER_CHARACTER, where, "a layer cannot have a tab");
        advise(d, "use dots or spaces, one for each cell");
        return;
    }
    diagnose(d, RULE_LAYER_CHARACTER, where, "'%.*s' is not a height", SPAN_ARGS(where.at));
    if (is_letter(c)) {
        advise(d, "write %c for %d steps, or a dot for the default", to_lower(c),
               digit_of(to_lower(c)));
    } else if (c == '#') {
        advise(d, "a comment must stand above the map; a cell is 0 to 9, a to z, or a dot");
    } else {
        advise(d, "use 0 to 9, a to z for 10 to 35, or a dot for the default");
    }
}

// One finding at most, since a row's faults usually have one cause.
static void check_row(diag *d, layer *over, int32_t y, size_t map_width) {
    for (int32_t x = 0;; x++) {
        const place where = rows_place(&over->rows, x, y);
        if (where.at.length == 0) {
            return;
        }
        const char c = *where.at.start;
        if (c != ' ' && c != '.' && digit_of(c) < 0) {
            reject_character(d, where);
            return;
        }
        if (c != ' ' && (size_t)x >= map_width) {
            diagnose(d, RULE_LAYER_SIZE, where,
                     "this row of %.*s is wider than the map's %zu cells", SPAN_ARGS(over->name.at),
                     map_width);
            advise(d, "line it up with row %d of the map, and indent it as that is", y + 1);
            return;
        }
    }
}

void layer_check(loader *l, layer *over, const rows *map) {
    rows *all = &over->rows;
    all->first_column = map->first_column;
    all->column_step = map->column_step;
    trim_blank_rows(all, map->count);
    for (size_t y = 0; y < MIN(all->count, map->count); y++) {
        check_row(&l->diag, over, (int32_t)y, map->width);
    }
    if (all->count > map->count) {
        const line extra = all->items[map->count].line;
        diagnose(&l->diag, RULE_LAYER_SIZE, (place){all->source, extra, span_trim(extra.text)},
                 "%.*s has %zu rows, but the map has %zu", SPAN_ARGS(over->name.at), all->count,
                 map->count);
        advise(&l->diag, "give it one row for each of the map's; a blank line counts as a row");
    }
}

bool layer_height_at(layer *over, cell c, fixed *height) {
    if ((size_t)c.y >= over->rows.count) {
        return false;
    }
    const span at = rows_place(&over->rows, c.x, c.y).at;
    const int32_t steps = at.length > 0 ? digit_of(*at.start) : -1;
    if (steps >= 0) {
        *height = steps * over->step;
    }
    return steps >= 0;
}
