#include "format/guess/map_lines.h"

#include "base/limits.h"
#include "format/parse/layer_heading.h"

typedef struct cell_tally {
    uint64_t cells;   // characters that are not blank
    uint64_t digits;  // those that are 0 or 1
    uint64_t players; // N, S, E or W
} cell_tally;

static void tally_add(cell_tally *t, span s) {
    for (size_t i = 0; i < s.length; i++) {
        const char c = s.start[i];
        t->cells += !is_blank(c);
        t->digits += c == '0' || c == '1';
        t->players += c == 'N' || c == 'S' || c == 'E' || c == 'W';
    }
}

static bool is_classic(cell_tally t) {
    return t.digits * 4 >= t.cells;
}

static bool is_classic_row(span s) {
    cell_tally t = {0};
    tally_add(&t, s);
    return is_classic(t);
}

// Rows that stand together, from `first` up to `end`. There may be other lines between them.
typedef struct block {
    sorted_line *first, *end;
    size_t rows;
    cell_tally tally;
} block;

static bool is_candidate(const sorted_line *each) {
    return each->kind == LINE_OTHER_ROW;
}

// The nearest candidate after `from`, going towards `limit`. NULL if there is none.
static sorted_line *next_candidate(sorted_line *from, const sorted_line *limit) {
    const ptrdiff_t step = limit > from ? 1 : -1;
    while (from != limit) {
        from += step;
        if (is_candidate(from)) {
            return from;
        }
    }
    return NULL;
}

// Whether a line at the top or bottom of a block belongs with the row next to it.
static bool fits_beside(span outer, span inner) {
    if (is_classic_row(outer) || (span_has_any(inner, "0") && !span_has_any(outer, "\t"))) {
        return true;
    }
    bool inner_has[256] = {false};
    for (size_t i = 0; i < inner.length; i++) {
        inner_has[(uint8_t)inner.start[i]] = true;
    }
    size_t shared = 0;
    size_t cells = 0;
    for (size_t i = 0; i < outer.length; i++) {
        cells += !is_blank(outer.start[i]);
        shared += !is_blank(outer.start[i]) && inner_has[(uint8_t)outer.start[i]];
    }
    return shared * 2 >= cells;
}

// Takes stray words off one end of a block, and returns the row that it then ends with.
static sorted_line *trim(sorted_line *outer, const sorted_line *other_end) {
    sorted_line *inner = next_candidate(outer, other_end);
    while (inner && !fits_beside(outer->line.text, inner->line.text)) {
        outer->kind = LINE_WORDS;
        outer = inner;
        inner = next_candidate(outer, other_end);
    }
    return outer;
}

// Rows with other lines between them are one map if one of the two would be open without the other.
static bool are_joined(const sorted_line *upper, const sorted_line *lower) {
    const span above = upper->line.text;
    const span below = lower->line.text;
    return upper->line.number + 1 == lower->line.number ||
           (is_classic_row(above) && is_classic_row(below) &&
            (span_has_any(above, "0NSEW") || span_has_any(below, "0NSEW")));
}

// Returns the last row of the block that starts at `first`, before it is trimmed.
static sorted_line *take_block(sorted_line *first, const sorted_line *last_line, block *b) {
    sorted_line *last = first;
    sorted_line *next = next_candidate(last, last_line);
    while (next && are_joined(last, next)) {
        last = next;
        next = next_candidate(last, last_line);
    }
    *b = (block){.first = trim(first, last)};
    b->end = trim(last, b->first) + 1;
    for (const sorted_line *each = b->first; each < b->end; each++) {
        if (is_candidate(each)) {
            b->rows++;
            tally_add(&b->tally, each->line.text);
        }
    }
    return last;
}

// Without 0 and 1, it takes three rows to enclose a floor.
static bool may_be_map(const block *b) {
    return b->rows >= 3 || is_classic(b->tally) || b->tally.players == b->tally.cells;
}

static int strength(const block *b) {
    return 4 * (b->rows >= 3) + 2 * is_classic(b->tally) + (b->tally.players > 0);
}

static bool is_better(const block *a, const block *b) {
    if (!b->first) {
        return true;
    }
    return strength(a) != strength(b) ? strength(a) > strength(b) : a->tally.cells > b->tally.cells;
}

static void choose_map(sorted_lines all) {
    block best = {0};
    const sorted_line *last_line = all.items + all.count - 1;
    for (sorted_line *each = all.items; each <= last_line; each++) {
        if (!is_candidate(each)) {
            continue;
        }
        block b;
        each = take_block(each, last_line, &b);
        for (sorted_line *stray = b.first; !may_be_map(&b) && stray < b.end; stray++) {
            stray->kind = is_candidate(stray) ? LINE_WORDS : stray->kind;
        }
        best = may_be_map(&b) && is_better(&b, &best) ? b : best;
    }
    for (sorted_line *each = best.first; each != best.end; each++) {
        each->kind = is_candidate(each) ? LINE_ROW : each->kind;
    }
}

// Layers below the map run to the end of the file. It takes three rows to make a map.
static sorted_line sort_line(line each, lines *cursor, size_t rows_above) {
    if (rows_above >= 3 && layer_heading_of(each.text, cursor).id < LAYER_COUNT) {
        span_take(&cursor->rest, cursor->rest.length);
    } else if (!layer_heading_skip_misplaced(each.text, cursor)) {
        return (sorted_line){each, .kind = line_kind_of(each.text)};
    }
    return (sorted_line){each, LINE_LAYERS, span_between(each.text.start, cursor->rest.start)};
}

bool map_lines_sort(loader *l, sorted_lines *all) {
    *all = (sorted_lines){0};
    size_t capacity = 0, candidates = 0;
    lines cursor = lines_of(l->source.text);
    for (line each; lines_next(&cursor, &each);) {
        if (span_trim(each.text).length == 0) {
            continue;
        }
        if (all->count == LIMIT_GUESSED_LINES) {
            diagnose(&l->diag, RULE_LIMIT, (place){&l->source, each, each.text},
                     "a faulty scene with more than %d lines is not guessed at",
                     LIMIT_GUESSED_LINES);
            advise(&l->diag, "make it smaller");
            return false;
        }
        all->items =
            arena_grow(l->scratch, all->items, &capacity, all->count + 1, sizeof *all->items);
        if (!all->items) {
            return false;
        }
        all->items[all->count] = sort_line(each, &cursor, candidates);
        candidates += is_candidate(&all->items[all->count++]);
    }
    if (all->count > 0) {
        choose_map(*all);
    }
    // What is no row after all may still be an element, such as "F 0".
    for (size_t i = 0; i < all->count; i++) {
        sorted_line *each = &all->items[i];
        if (each->kind == LINE_WORDS && line_kind_is_element(each->line.text)) {
            each->kind = LINE_ELEMENT;
        }
    }
    return true;
}
