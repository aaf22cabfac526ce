#include "format/check/layer_fit.h"

#include <stdlib.h>

#include "base/utf8.h"

typedef struct fit {
    diag *diag;
    const cub_scene *scene;
    layer_id id;
    layer *layer;
    const rows *map;
    // Each kind of fault is one finding for the layer.
    bool has_reported_byte[256], has_reported_width, has_reported_spacing;
} fit;

// The blanks that all rows start with, in cells.
static int32_t indent_of(const rows *all) {
    size_t least = LIMIT_MAP_SIDE;
    for (const row *r = all->items; r < all->items + all->count; r++) {
        span rest = r->line.text;
        const size_t blanks = span_take_blanks(&rest).length;
        least = rest.length > 0 ? MIN(least, blanks) : least;
    }
    return (int32_t)(least / all->column_step);
}

static bool is_first(fit *f, bool *has_reported) {
    const bool had = *has_reported;
    f->layer->is_faulty = *has_reported = true;
    return !had;
}

static void reject_character(diag *d, place where) {
    const char c = *where.at.start;
    if (c == '\t') {
        diagnose(d, RULE_LAYER_CHARACTER, where, "a layer cannot have a tab");
        advise(d, "use dots or spaces, one for each cell");
        return;
    }
    diagnose(d, RULE_LAYER_CHARACTER, where, "'%.*s' is not a height", SPAN_ARGS(where.at));
    guessed(d, "such a cell has its default height");
    if (is_letter(c)) {
        advise(d, "write %c for %d steps, or a dot for the default", to_lower(c),
               layer_steps_of(to_lower(c)));
    } else if (c == '#') {
        elements_advise_on_comment(d, "a comment must stand above the map");
    } else if (c == '-') {
        advise(d, "no height is below 0: to make a pit, raise the floor round it");
    } else if (span_equals(where.at, "…")) {
        advise(d, "an editor has joined three dots into one character: write them apart");
    } else {
        advise(d, "use 0 to 9, a to z for 10 to 35, or a dot for the default");
    }
}

static void reject_width(const fit *f, place where, size_t y) {
    diagnose(f->diag, RULE_LAYER_SIZE, where, "this row of %s is wider than the map's %zu cells",
             layer_names[f->id], f->map->width);
    guessed(f->diag, "what lies past the map is left out");
    if (indent_of(&f->layer->rows) > indent_of(f->map)) {
        advise(f->diag, "the layer is indented more than the map: indent both alike");
    } else {
        advise(f->diag, "line it up with row %zu of the map, which is on line %u", y + 1,
               f->map->items[y].line.number);
    }
}

static void reject_spacing(const fit *f, place where) {
    diagnose(f->diag, RULE_LAYER_SIZE, where, "this stands between two of the map's cells");
    guessed(f->diag, "it is left out");
    advise(f->diag, "the map's cells are two columns apart: space the layer's alike");
}

// A row ends at its first fault, since those that follow usually have the same cause.
static void check_row(fit *f, size_t y) {
    const rows *all = &f->layer->rows;
    const line whole = all->items[y].line;
    span rest = whole.text;
    for (size_t column = 0; rest.length > 0; column++) {
        const place where = {all->source, whole, utf8_take(&rest)};
        const char c = *where.at.start;
        if (c == ' ') {
            continue;
        }
        if (column % all->column_step != all->first_column) {
            if (is_first(f, &f->has_reported_spacing)) {
                reject_spacing(f, where);
            }
            return;
        }
        if (c != '.' && layer_steps_of(c) < 0) {
            if (is_first(f, &f->has_reported_byte[(uint8_t)c])) {
                reject_character(f->diag, where);
            }
            return;
        }
        if (column / all->column_step >= f->map->width) {
            if (is_first(f, &f->has_reported_width)) {
                reject_width(f, where, y);
            }
            return;
        }
    }
}

static void reject_height(const fit *f) {
    const rows *all = &f->layer->rows;
    const row *extra = &all->items[f->map->count];
    while (extra->line.text.length == 0) {
        extra++; // the last row is never blank
    }
    f->layer->is_faulty = true;
    diagnose(f->diag, RULE_LAYER_SIZE,
             (place){all->source, extra->line, span_trim(extra->line.text)},
             "%s has %zu rows, but the map has %zu", layer_names[f->id], all->count, f->map->count);
    guessed(f->diag, "the rows from here on are left out");
    advise(f->diag, "give it one row for each of the map's; a blank line counts as a row");
}

// A wall's top is a ceiling, but its floor is seldom meant.
static bool suits(const fit *f, cell c) {
    const tile *t = scene_tile(f->scene, c.x, c.y);
    return f->id == LAYER_FLOORS ? tile_is_walkable(t) : t->kind != TILE_VOID;
}

// Finds a character that would lie outside the map after this shift, or a height above 0 that would
// not suit its cell.
static bool find_misfit(const fit *f, cell shift, place *found) {
    rows *all = &f->layer->rows;
    for (int32_t y = 0; (size_t)y < all->count; y++) {
        for (int32_t x = 0; (*found = rows_place(all, x, y)).at.length > 0; x++) {
            const cell c = {x + shift.x, y + shift.y};
            if (*found->at.start != ' ' &&
                (!grid_contains(&f->scene->grid, c.x, c.y) ||
                 (layer_steps_of(*found->at.start) > 0 && !suits(f, c)))) {
                return true;
            }
        }
    }
    return false;
}

static void report_shift(const fit *f, place where, cell shift) {
    diag *d = f->diag;
    diagnose(d, RULE_LAYER_SHIFTED, where, "this height of %s lies over %s", layer_names[f->id],
             f->id == LAYER_FLOORS ? "no floor" : "void");
    advise(d, "the layer would fit the map");
    if (shift.y != 0) {
        advise(d, " one row %s%s", shift.y > 0 ? "lower" : "higher", shift.x != 0 ? " and" : "");
    }
    if (shift.x != 0) {
        advise(d, " %d cell%s to the %s", abs(shift.x), abs(shift.x) > 1 ? "s" : "",
               shift.x > 0 ? "right" : "left");
    }
    advise(d, f->layer->rows.items->line.text.length == 0
                  ? ": the blank line below its name counts as a row"
                  : ": write a dot for each cell without a height, the outer walls too");
    if (f->id == LAYER_FLOORS) {
        advise(d, "; or, for the top of a tower, give the height in CEILINGS");
    }
}

// A layer that is written out to the map's size has no room to shift, and so may give any cell a
// height. The shifts are those of a row or a column left out, a blank line, and an indent.
static void check_shift(const fit *f) {
    place misfit, unused;
    if (diag_allows(f->diag, RULE_LAYER_SHIFTED) || !find_misfit(f, (cell){0, 0}, &misfit)) {
        return;
    }
    const int32_t indent = indent_of(f->map) - indent_of(&f->layer->rows);
    const cell shifts[] = {{indent, 0}, {0, -1}, {0, 1}, {1, 0}, {1, 1}};
    for (size_t i = 0; i < COUNT_OF(shifts); i++) {
        if (!find_misfit(f, shifts[i], &unused)) {
            report_shift(f, misfit, shifts[i]);
            return;
        }
    }
}

void layer_fit_check(loader *l, layer_id id, layer *over, const rows *map) {
    fit f = {&l->diag, l->scene, id, over, .map = map};
    for (size_t y = 0; y < MIN(over->rows.count, map->count); y++) {
        check_row(&f, y);
    }
    if (over->rows.count > map->count) {
        reject_height(&f);
    }
    if (!over->is_faulty) {
        check_shift(&f);
    }
}
