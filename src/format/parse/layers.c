#include "format/parse/layers.h"

#include "format/document/parse_notes.h"
#include "format/parse/line_shape.h"
#include "format/parse/number.h"

enum { LEAST_STEP = CELL / 100, GREATEST_STEP = 4 * CELL, USUAL_STEP = CELL / 4 };

static void reject_spelling(diag *d, place name, const char *meant) {
    if (span_equals(name.at, meant)) {
        diagnose(d, RULE_LAYER_HEADING, name, "only a space may stand between %s and its step",
                 meant);
        advise(d, "write %s 0.25, for example", meant);
    } else {
        diagnose(d, RULE_LAYER_HEADING, name, "'%.*s' is not a layer", SPAN_ARGS(name.at));
        advise(d, "did you mean %s?%s", meant,
               span_equals_any_case(name.at, meant) ? " Its name is in upper case" : "");
    }
    guessed(d, "it is %s", meant);
}

// heading = ("FLOORS" | "CEILINGS") blank+ step
static void read_heading(loader *l, layer *over, line whole, const layer_heading *heading) {
    diag *d = &l->diag;
    const char *meant = layer_names[heading->id];
    const place name = {&l->source, whole, heading->name};
    const place step = place_at(name, heading->step);
    *over = (layer){name, USUAL_STEP, .rows.source = &l->source};
    if (layer_heading_is_exact(heading)) {
        annotate_token(l, name, CUB_TOKEN_IDENTIFIER);
    } else {
        reject_spelling(d, name, meant);
    }
    diagnose(d, RULE_DIALECT_EXTENDED, name, "%s is an extension", meant);
    advise(d, "the assignment's map is the last thing in its file: delete this layer");

    const size_t guesses_before = d->guesses;
    if (step.at.length == 0) {
        diagnose(d, RULE_VALUE_MISSING, name, "%s has no step", meant);
        advise(d, "give the height that a 1 stands for, as in %s 0.25", meant);
    } else {
        annotate_token(l, step, CUB_TOKEN_NUMBER);
        number_read_decimal(d, step, "the step", LEAST_STEP, GREATEST_STEP, &over->step);
    }
    if (d->guesses > guesses_before) {
        guessed(d, "the step is %g", fixed_to_cells(USUAL_STEP));
    }
}

static void reject_repeat(diag *d, layer_id id, const layer *first, const layer *second) {
    diagnose(d, RULE_ELEMENT_DUPLICATE, second->name, "%s is already given", layer_names[id]);
    cite(d, first->name, second->name);
    guessed(d, "the first counts");
    advise(d, "keep one of the two layers");
}

static bool is_comment(line each) {
    return span_starts_with(span_trim(each.text), "#");
}

// Lines of comment that stand together are one finding.
static void reject_comment(loader *l, line each, uint32_t *latest) {
    if (*latest + 1 != each.number) {
        diagnose(&l->diag, RULE_LAYER_CHARACTER, (place){&l->source, each, span_trim(each.text)},
                 "a comment cannot stand among the map and its layers");
        guessed(&l->diag, "it is skipped");
        elements_advise_on_comment(&l->diag, "move it above the map");
    }
    *latest = each.number;
}

void layers_take_comments(loader *l, rows *map) {
    const size_t count = map->count;
    while (map->count > 1 && map->items[map->count - 1].is_text &&
           is_comment(map->items[map->count - 1].line)) {
        map->count--;
    }
    uint32_t latest = 0;
    for (size_t y = map->count; y < count; y++) {
        reject_comment(l, map->items[y].line, &latest);
    }
}

// Blanks mean the default, so those at the end of a row mean nothing, even if they are tabs.
static bool add_row(loader *l, layer *over, line each) {
    const span content = span_trim(each.text);
    each.text = span_between(each.text.start, content.length ? span_end(content) : each.text.start);
    return (content.length == 0 && over->rows.count == LIMIT_MAP_SIDE) ||
           rows_add_cells(l, &over->rows, each);
}

bool layers_gather(loader *l, header *h, lines *cursor, layer layers[LAYER_COUNT]) {
    layer repeat = {.rows.source = &l->source};
    layer *current = &repeat;
    uint32_t latest_comment = 0;
    for (line each; lines_next(cursor, &each);) {
        const layer_heading heading = layer_heading_of(each.text, cursor);
        if (heading.id < LAYER_COUNT) {
            current = layers[heading.id].name.source ? &repeat : &layers[heading.id];
            read_heading(l, current, each, &heading);
            if (current == &repeat) {
                reject_repeat(&l->diag, heading.id, &layers[heading.id], &repeat);
                layers[heading.id].is_faulty = true;
            }
        } else if (is_comment(each)) {
            reject_comment(l, each, &latest_comment);
        } else if (line_shape_is_fence(each.text, '`') || line_shape_is_fence(each.text, '~')) {
            fence_reject(l, &h->fences, (place){&l->source, each, each.text}, RULE_LAYER_CHARACTER);
        } else if (!header_read_late_element(l, h, each) && !add_row(l, current, each)) {
            return false;
        }
    }
    return true;
}

// A blank line is a row of defaults, unless the layer is too tall with it.
void layer_align(layer *over, const rows *map) {
    rows *all = &over->rows;
    all->first_column = map->first_column;
    all->column_step = map->column_step;
    all->tab_width = map->tab_width;
    while (all->count > 0 && all->items[all->count - 1].line.text.length == 0) {
        all->count--;
    }
    while (all->count > map->count && all->items->line.text.length == 0) {
        all->items++;
        all->count--;
    }
}

bool layer_height_at(layer *over, cell c, fixed *height) {
    if ((size_t)c.y >= over->rows.count) {
        return false;
    }
    const span at = rows_place(&over->rows, c.x, c.y).at;
    const int32_t steps = at.length > 0 ? layer_steps_of(*at.start) : -1;
    if (steps >= 0) {
        *height = steps * over->step;
    }
    return steps >= 0;
}
