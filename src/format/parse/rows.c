#include "format/parse/rows.h"

#include <string.h>

#include "base/utf8.h"
#include "format/parse/layers.h"
#include "format/parse/line_shape.h"

// This looks at every byte, with no early exit, so that the compiler can vectorise it.
static bool is_plain(span s) {
    uint8_t others = 0;
    for (size_t i = 0; i < s.length; i++) {
        others |= s.start[i] != CELL_WALL && s.start[i] != CELL_FLOOR && s.start[i] != CELL_VOID;
    }
    return !others;
}

static bool has_equal_ends(span s) {
    span rest = s;
    const span first = utf8_take(&rest);
    return rest.length >= first.length &&
           memcmp(first.start, span_end(s) - first.length, first.length) == 0;
}

// A character that an earlier row has counts as a cell, so that walls of 2 or # are not words.
static bool is_text(const cub_scene *scene, const rows *all, line each) {
    const span s = span_trim(each.text);
    if (all->count == 0 || line_shape_starts_with_cell(s)) {
        return false;
    }
    const bool follows_row = all->items[all->count - 1].line.number + 1 == each.number;
    if (follows_row && s.length > 0 && (has_equal_ends(s) || all->has_byte[(uint8_t)*s.start]) &&
        !line_shape_has_word(s)) {
        return false;
    }
    // Such as lONOl below lllll.
    if (follows_row && s.length > 0 && has_equal_ends(s) && all->has_byte[(uint8_t)*s.start] &&
        !span_has_any(s, " \t")) {
        return false;
    }
    size_t unknown = 0;
    size_t cells = 0;
    for (size_t i = 0; i < s.length; i++) {
        const uint8_t c = (uint8_t)s.start[i];
        const bool is_unknown = scene->tiles[c].kind == TILE_UNDECLARED && !all->has_byte[c];
        unknown += is_unknown && !is_blank(s.start[i]);
        cells += !is_unknown && !is_blank(s.start[i]);
    }
    return unknown > cells ||
           (span_starts_with(s, "# ") && (!all->has_byte['#'] || line_shape_has_word(s)));
}

static span without_trailing_void(span s) {
    while (s.length > 0 && s.start[s.length - 1] == CELL_VOID) {
        s.length--;
    }
    return s;
}

bool rows_add_cells(loader *l, rows *all, line each) {
    if (all->count == LIMIT_MAP_SIDE) {
        diagnose(&l->diag, RULE_LIMIT, (place){all->source, each, each.text},
                 "the map has more rows than the limit of %d cells a side", LIMIT_MAP_SIDE);
        advise(&l->diag, "make it smaller");
        return false;
    }
    row *items = arena_grow(l->scratch, all->items, &all->capacity, all->count + 1, sizeof *items);
    if (!items) {
        return false;
    }
    all->items = items;
    each.text = without_trailing_void(each.text);
    items[all->count++] = (row){each, .is_plain = is_plain(each.text)};
    return true;
}

static bool add_row(loader *l, rows *all, line each) {
    const bool has_words = is_text(l->scene, all, each);
    if (!rows_add_cells(l, all, each)) {
        return false;
    }
    row *added = &all->items[all->count - 1];
    added->is_text = has_words && !added->is_plain;
    for (size_t i = 0; i < added->line.text.length && !added->is_plain && !added->is_text; i++) {
        all->has_byte[(uint8_t)each.text.start[i]] = true;
    }
    return true;
}

static size_t column_after(const rows *all, size_t column, char c) {
    return c == '\t' && all->tab_width > 0 ? column + all->tab_width - column % all->tab_width
                                           : column + 1;
}

static size_t count_columns(const rows *all, span s) {
    size_t columns = 0;
    while (s.length > 0) {
        columns = column_after(all, columns, *utf8_take(&s).start);
    }
    return columns;
}

// Blank lines, which are a fault only once another row follows them.
typedef struct blank_run {
    lines from;
    uint32_t count;
} blank_run;

static bool add_blank_lines(loader *l, rows *all, blank_run g, line next) {
    line each;
    lines first = g.from;
    lines_next(&first, &each);
    const bool before_text = is_text(l->scene, all, next); // which has its own finding
    const bool is_error =
        before_text ||
        diagnose(&l->diag, RULE_MAP_BLANK_LINE, (place){all->source, each, {each.text.start, 0}},
                 g.count > 1 ? "there are blank lines inside the map"
                             : "there is a blank line inside the map");
    if (!before_text) {
        advise(&l->diag, "delete %s: a scene has one map", g.count > 1 ? "them" : "it");
    }
    for (uint32_t i = 0; i < g.count && !is_error && lines_next(&g.from, &each); i++) {
        if (each.text.length > 0 && !add_row(l, all, each)) {
            return false;
        }
    }
    return true;
}

// In the spaced dialect all cells stand in even columns, or all in odd ones. No closed map of
// the usual kind does, since its player has a neighbour on either side.
void rows_detect_spacing(rows *all) {
    bool used[2] = {false, false};
    bool has_neighbours = false;
    for (size_t y = 0; y < all->count; y++) {
        span rest = all->items[y].is_text ? span_of("") : all->items[y].line.text;
        size_t neighbour = SIZE_MAX;
        for (size_t column = 0; rest.length > 0; column++) {
            if (*utf8_take(&rest).start != CELL_VOID) {
                used[column % 2] = true;
                has_neighbours |= column == neighbour;
                neighbour = column + 2;
            }
            if (used[0] && used[1]) {
                return;
            }
        }
    }
    if (has_neighbours) {
        all->first_column = used[1];
        all->column_step = 2;
    }
}

bool rows_measure(diag *d, rows *all) {
    for (size_t y = 0; y < all->count; y++) {
        const row *r = &all->items[y];
        const size_t columns = r->is_plain ? r->line.text.length : count_columns(all, r->line.text);
        const size_t cells = (columns + all->column_step - 1) / all->column_step;
        if (cells > LIMIT_MAP_SIDE) {
            diagnose(d, RULE_LIMIT, rows_place(all, LIMIT_MAP_SIDE, (int32_t)y),
                     "this row has %zu cells, but the limit is %d a side", cells, LIMIT_MAP_SIDE);
            advise(d, "make the map smaller");
            return false;
        }
        all->width = MAX(all->width, cells);
    }
    if ((uint64_t)all->width * all->count > LIMIT_MAP_CELLS) {
        diagnose(d, RULE_LIMIT, rows_start(all),
                 "the map is %zu by %zu, but the limit is %d million cells", all->width, all->count,
                 LIMIT_MAP_CELLS / 1000000);
        advise(d, "make it smaller: its longest row counts for every row");
        return false;
    }
    return true;
}

// A wall may be made of a fence's characters, and then the rows beside it have them too.
static bool is_closing_fence(const loader *l, const header *h, const rows *all, span content,
                             lines after) {
    const char mark = h->fences.open == '~' && *span_trim(content).start == '~' ? '~' : '`';
    if (!line_shape_is_fence(content, mark) || all->has_byte[(uint8_t)mark] ||
        l->scene->tiles[(uint8_t)mark].kind != TILE_UNDECLARED) {
        return false;
    }
    line next;
    return !lines_next(&after, &next) || span_trim(next.text).length == 0 ||
           layer_heading_of(next.text, &after).id < LAYER_COUNT || is_text(l->scene, all, next);
}

// No row of a closed map looks like an exact heading, whose S would be a player beside the void.
static bool begins_layer(const cub_scene *scene, span content, const lines *after) {
    const layer_heading heading = layer_heading_of(content, after);
    return heading.id < LAYER_COUNT &&
           (layer_heading_is_exact(&heading) || !map_start_has_only_cells(scene, content));
}

static bool read_lines(loader *l, header *h, lines *cursor, rows *all) {
    blank_run blanks = {*cursor, 0};
    lines ahead = *cursor;
    for (line each; lines_next(&ahead, &each);) {
        if (begins_layer(l->scene, each.text, &ahead)) {
            layers_take_comments(l, all);
            break;
        }
        *cursor = ahead;
        if (span_trim(each.text).length == 0) {
            blanks.count++;
            continue;
        }
        if (is_closing_fence(l, h, all, each.text, *cursor)) {
            fence_reject(l, &h->fences, (place){all->source, each, each.text}, RULE_MAP_CHARACTER);
            continue;
        }
        // Blank lines next to a misplaced element go when it does.
        if (!header_read_late_element(l, h, each) &&
            ((blanks.count > 0 && !add_blank_lines(l, all, blanks, each)) ||
             !add_row(l, all, each))) {
            return false;
        }
        blanks = (blank_run){*cursor, 0};
    }
    return true;
}

bool rows_gather(loader *l, header *h, lines *cursor, rows *all) {
    *all = (rows){.source = &l->source, .column_step = 1};
    if (!read_lines(l, h, cursor, all)) {
        return false;
    }
    rows_detect_spacing(all);
    return rows_measure(&l->diag, all);
}

bool rows_check_count(diag *d, const rows *all, const char *what, size_t count, size_t most) {
    if (count > most) {
        diagnose(d, RULE_LIMIT, rows_start(all), "the map has %zu %s, but the limit is %zu", count,
                 what, most);
        advise(d, "use fewer");
    }
    return count <= most;
}

place rows_start(const rows *all) {
    if (all->count > 0) {
        span rest = span_trim(all->items[0].line.text);
        return (place){all->source, all->items[0].line, utf8_take(&rest)};
    }
    line last = {{all->source->text.start, 0}, 1}; // if every line is blank
    lines cursor = lines_of(all->source->text);
    for (line each; lines_next(&cursor, &each);) {
        last = span_trim(each.text).length > 0 ? each : last;
    }
    return (place){all->source, last, {span_end(last.text), 0}};
}

place rows_place(rows *all, int32_t x, int32_t y) {
    const line whole = all->items[y].line;
    const size_t column = all->first_column + (size_t)x * all->column_step;
    if (!all->last_lookup.rest.start || all->last_lookup.row != (size_t)y ||
        all->last_lookup.column > column) {
        all->last_lookup.row = (size_t)y;
        all->last_lookup.column = 0;
        all->last_lookup.rest = whole.text;
    }
    while (all->last_lookup.column < column && all->last_lookup.rest.length > 0) {
        const size_t next =
            column_after(all, all->last_lookup.column, *all->last_lookup.rest.start);
        if (next > column) {
            break; // the cell is one of a tab's
        }
        utf8_take(&all->last_lookup.rest);
        all->last_lookup.column = next;
    }
    span rest = all->last_lookup.rest;
    return (place){all->source, whole, utf8_take(&rest)};
}

const uint32_t *rows_line_numbers(const rows *all, arena *storage) {
    uint32_t *numbers = arena_alloc(storage, all->count, sizeof *numbers);
    for (size_t y = 0; numbers && y < all->count; y++) {
        numbers[y] = all->items[y].line.number;
    }
    return numbers;
}
