#include "format/parse/header.h"

#include "format/document/parse_notes.h"
#include "format/parse/layer_heading.h"
#include "format/parse/tiles.h"
#include "format/parse/use_files.h"
#include "format/suggest/near_element.h"

static void check_dialect(diag *d, place identifier, element_id id) {
    const element *e = &element_table[id];
    if (e->dialect == RULE_DIALECT_2020) {
        diagnose(d, e->dialect, identifier, "%s belongs to the assignment of 2020", e->identifier);
        advise(d, "today's has only NO, SO, WE, EA, F and C: delete this line%s",
               id == ELEMENT_S ? ", and make any 2 in the map floor (0)" : "");
    } else if (e->dialect == RULE_DIALECT_EXTENDED) {
        diagnose(d, e->dialect, identifier, "%.*s is an extension", SPAN_ARGS(identifier.at));
        advise(d, "the assignment has only NO, SO, WE, EA, F and C: %s",
               id == ELEMENT_TILE  ? "delete this line, and use 0 or 1 for its cells"
               : id == ELEMENT_USE ? "give those six in the scene itself, and use 0 and 1 for cells"
                                   : "delete this line");
    }
}

static span value_of(place identifier) {
    return span_trim(span_between(span_end(identifier.at), span_end(identifier.line.text)));
}

// element = blank* identifier blank+ value blank*
static void read_element(loader *l, header *h, place identifier, element_id id) {
    diag *d = &l->diag;
    const element *e = &element_table[id];
    const span whole = identifier.line.text;
    h->given_at[id] = identifier;
    check_dialect(d, identifier, id);
    const span tab = span_find(whole, '\t');
    if (tab.length > 0) {
        diagnose(d, RULE_ELEMENT_TAB, place_at(identifier, tab), "the line has a tab");
        advise(d, "use a space");
    }
    const span value = value_of(identifier);
    annotate_element(l, identifier, id, value);
    const size_t guesses_before = d->guesses;
    if (value.length > 0) {
        e->read(l, place_at(identifier, value));
    } else {
        diagnose(d, RULE_VALUE_MISSING, identifier, "%.*s has no value", SPAN_ARGS(identifier.at));
        if (element_is_allowed(d, id)) {
            advise(d, "give one on the same line, as in %s %s", e->identifier, e->example);
        } else {
            advise(d, "delete this line");
        }
    }
    if (h->repair && d->guesses > guesses_before) {
        h->repair(l, id, place_at(identifier, value));
    }
}

// A later line may still replace a legend's, so that waits for header_finish. Until then only the
// character that it declares is needed, to tell the map's rows from other lines.
static void add_element(loader *l, header *h, place identifier, element_id id) {
    annotate_token(l, identifier, CUB_TOKEN_IDENTIFIER);
    const claim c = claim_of(identifier, id);
    if (c.slot != SLOT_NONE && !claims_add(l, &h->claims, &c)) {
        return;
    }
    if (c.slot == SLOT_NONE || identifier.source == &l->source) {
        read_element(l, h, identifier, id);
    } else if (id == ELEMENT_TILE) {
        tiles_reserve_line(l, place_at(identifier, value_of(identifier)));
    } else if (id == ELEMENT_S) {
        tiles_reserve(l, '2', TILE_SPRITE);
    }
}

static void read_comment(diag *d, header *h, place hash) {
    if (!h->has_comment) {
        diagnose(d, RULE_DIALECT_EXTENDED, hash, "comments are an extension");
        advise(d, "delete this line, and any others like it");
    }
    h->has_comment = true;
}

static place first_word(place whole) {
    span rest = whole.line.text;
    return place_at(whole, span_take_word(&rest));
}

// Where unknown lines are allowed, a heading is one more of them.
static bool is_misplaced_layer(const loader *l, place whole, lines *after) {
    return l->diag.levels.of[RULE_ELEMENT_UNKNOWN] == CUB_ERROR &&
           !map_start_has_only_cells(l->scene, whole.at) &&
           layer_heading_skip_misplaced(whole.at, after);
}

// False if the line is a row of a map.
static bool read_line(loader *l, header *h, place whole, lines after) {
    const place word = first_word(whole);
    if (word.at.length == 0 || (whole.source == h->misplaced_layer.source &&
                                whole.line.number <= h->misplaced_layer.last_line)) {
        return true;
    }
    const element_id id = element_named(word.at);
    if (id < ELEMENT_COUNT) {
        add_element(l, h, word, id);
    } else if (!map_start_has_only_cells(l->scene, whole.at) &&
               fence_is_above_map(whole.at, after)) {
        fence_reject(l, &h->fences, whole, RULE_ELEMENT_UNKNOWN);
    } else if (is_misplaced_layer(l, whole, &after)) {
        layer_heading_reject_misplaced(&l->diag, whole);
        h->misplaced_layer.source = whole.source;
        h->misplaced_layer.last_line = after.taken;
    } else if (map_start_is_at(l, &h->ahead, whole, after)) {
        return false;
    } else if (*word.at.start == '#') {
        annotate_token(l, place_at(whole, span_trim(whole.at)), CUB_TOKEN_COMMENT);
        read_comment(&l->diag, h, place_at(word, (span){word.at.start, 1}));
    } else {
        unknown_element_add(l, h, word);
    }
    return true;
}

// `in_map` says whether the line before was a row, so that a map is one finding.
static void read_legend_line(loader *l, header *h, place whole, lines after, bool *in_map) {
    const bool is_row = !read_line(l, h, whole, after);
    if (is_row && !*in_map) {
        diagnose(&l->diag, RULE_ELEMENT_UNKNOWN, whole, "a legend cannot hold a map");
        advise(&l->diag, "move the rows to a scene");
    }
    *in_map = is_row;
}

static void read_open_legends(loader *l, header *h) {
    bool in_map = false;
    lines after;
    for (place whole; legends_next_line(l, &whole, &after);) {
        read_legend_line(l, h, whole, after, &in_map);
    }
}

void header_read_given_legends(loader *l, header *h) {
    for (size_t i = 0; i < l->setting.legend_count; i++) {
        legends_use_given(l, l->setting.legends[i]);
        read_open_legends(l, h);
    }
}

void header_read_element(loader *l, header *h, line each) {
    const place word = first_word((place){&l->source, each, each.text});
    const element_id id = element_named(word.at);
    if (id == ELEMENT_COUNT) {
        read_comment(&l->diag, h, place_at(word, (span){word.at.start, 1}));
        return;
    }
    add_element(l, h, word, id);
    read_open_legends(l, h);
}

void header_read(loader *l, header *h, lines *cursor) {
    header_read_given_legends(l, h);
    bool in_map = false;
    lines ahead = *cursor;
    for (line each; lines_next(&ahead, &each); *cursor = ahead) {
        const place whole = {&l->source, each, each.text};
        if (l->source.is_legend) {
            read_legend_line(l, h, whole, ahead, &in_map);
        } else if (!read_line(l, h, whole, ahead)) {
            return;
        }
        read_open_legends(l, h);
    }
}

bool header_read_late_element(loader *l, header *h, line each) {
    if (span_starts_with(span_trim(each.text), "1")) {
        return false;
    }
    const place word = first_word((place){&l->source, each, each.text});
    const element_id id = element_named(word.at);
    if (id == ELEMENT_COUNT || map_start_has_only_cells(l->scene, each.text)) {
        return false;
    }
    diagnose(&l->diag, RULE_ELEMENT_AFTER_MAP, place_from_start(word),
             "%.*s comes after the start of the map", SPAN_ARGS(word.at));
    const claim c = claim_of(word, id);
    if (id < REPEATABLE_ELEMENTS && claims_is_repeat(&h->claims, &c)) {
        advise(&l->diag, "delete it: it is already given");
        annotate_token(l, word, CUB_TOKEN_IDENTIFIER);
    } else {
        guessed(&l->diag, "it is read as if it stood above");
        advise(&l->diag, element_is_allowed(&l->diag, id) ? "move it above the map" : "delete it");
        add_element(l, h, word, id);
        read_open_legends(l, h);
    }
    return true;
}

void header_finish(loader *l, header *h) {
    for (const claim *c = h->claims.first; c; c = c->next) {
        if (c->identifier.source != &l->source && claims_settle(l, &h->claims, c)) {
            read_element(l, h, c->identifier, c->id);
        }
    }
    unknown_elements_report(l, h);
}

void header_check_complete(loader *l, const header *h, place where) {
    const element *missing[REQUIRED_ELEMENTS];
    size_t count = 0;
    for (element_id id = 0; id < REQUIRED_ELEMENTS; id++) {
        if (!h->given_at[id].source && !h->attempted[id]) {
            missing[count++] = &element_table[id];
        }
    }
    if (count == 0 || l->lacks_legend) {
        return;
    }
    text names = {.storage = l->scratch};
    for (size_t i = 0; i < count; i++) {
        text_add(&names, span_of(i == 0 ? "" : i + 1 < count ? ", " : " and "));
        text_add(&names, span_of(missing[i]->identifier));
    }
    diagnose(&l->diag, RULE_ELEMENT_MISSING, where, "%s %s missing", text_string(&names),
             count > 1 ? "are" : "is");
    advise(&l->diag, "above the map, add %s such as %s %s", count > 1 ? "lines" : "a line",
           missing[0]->identifier, missing[0]->example);
}
