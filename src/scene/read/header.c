#include "scene/read/header.h"

#include "scene/read/near_miss.h"

static size_t count_map_characters(const cub_scene *scene, span s) {
    size_t count = 0;
    for (size_t i = 0; i < s.length; i++) {
        const uint8_t c = (uint8_t)s.start[i];
        count += scene->tiles[c].kind != TILE_UNDECLARED || c == '\t';
    }
    return count;
}

static bool has_only_map_characters(const cub_scene *scene, span s) {
    return count_map_characters(scene, s) == s.length;
}

// A line's finding points at its first column, indented or not.
static place up_to(place in_line, span word) {
    return place_at(in_line, span_between(in_line.line.text.start, span_end(word)));
}

static void check_dialect(diag *d, place identifier, const element *e) {
    if (e->dialect == RULE_DIALECT_2020) {
        diagnose(d, e->dialect, identifier, "%s belongs to the assignment of 2020", e->identifier);
        advise(d, "today's has only NO, SO, WE, EA, F and C: delete this line");
    } else if (e->dialect == RULE_DIALECT_EXTENDED) {
        diagnose(d, e->dialect, identifier, "%.*s is an extension", SPAN_ARGS(identifier.at));
        advise(d, "the assignment has only NO, SO, WE, EA, F and C: delete this line");
    }
}

// element = blank* identifier blank+ value blank*
static void read_element(loader *l, header *h, place identifier, element_id id) {
    diag *d = &l->diag;
    const element *e = &element_table[id];
    const span whole = identifier.line.text;
    if (h->given_at[id] > 0) {
        diagnose(d, RULE_ELEMENT_DUPLICATE, up_to(identifier, identifier.at),
                 "%s is already given on line %u", e->identifier, h->given_at[id]);
        advise(d, "keep one of the two");
        return;
    }
    h->given_at[id] = identifier.line.number;
    check_dialect(d, identifier, e);
    const span tab = span_find(whole, '\t');
    if (tab.length > 0) {
        diagnose(d, RULE_ELEMENT_TAB, place_at(identifier, tab), "the line has a tab");
        advise(d, "use a space");
    }
    const span value = span_trim(span_between(span_end(identifier.at), span_end(whole)));
    if (value.length == 0) {
        diagnose(d, RULE_VALUE_MISSING, identifier, "%.*s has no value", SPAN_ARGS(identifier.at));
        advise(d, "give one on the same line, as in %s %s", e->identifier, e->example);
        return;
    }
    e->read(l, id, place_at(identifier, value));
}

static void read_comment(diag *d, header *h, place mark) {
    if (!h->has_comment) {
        diagnose(d, RULE_DIALECT_EXTENDED, mark, "comments are an extension");
        advise(d, "delete this line, and any others like it");
    }
    h->has_comment = true;
}

static void reject_unknown(loader *l, header *h, place word) {
    const span content = span_trim(word.line.text);
    const bool is_error = diagnose(&l->diag, RULE_ELEMENT_UNKNOWN, up_to(word, word.at),
                                   "'%.*s' is not an element", SPAN_ARGS(word.at));
    if (span_ends_with(content, "11") &&
        count_map_characters(l->scene, content) > content.length / 2) {
        advise(&l->diag, "if this is the map's first row, start it with a wall (1)");
        h->lost_row = is_error ? word.line.number : 0;
        return;
    }
    const element_id meant = near_miss_advise(&l->diag, content);
    if (is_error && meant < ELEMENT_COUNT) {
        h->attempted[meant] = true;
    }
}

static place first_word(const loader *l, line each) {
    span rest = each.text;
    return (place){&l->source, each, span_take_word(&rest)};
}

void header_read(loader *l, header *h, lines *cursor) {
    lines ahead = *cursor;
    for (line each; lines_next(&ahead, &each); *cursor = ahead) {
        const place word = first_word(l, each);
        if (word.at.length == 0) {
            continue;
        }
        const element_id id = element_named(word.at);
        const char first = *word.at.start;
        if (id < ELEMENT_COUNT) {
            read_element(l, h, word, id);
        } else if (first == '#') {
            read_comment(&l->diag, h, place_at(word, (span){word.at.start, 1}));
        } else if (first == '0' || first == '1' || has_only_map_characters(l->scene, each.text)) {
            return;
        } else {
            reject_unknown(l, h, word);
        }
    }
}

bool header_read_latecomer(loader *l, header *h, line each) {
    span rest = each.text;
    span_take_blanks(&rest);
    if (span_starts_with(rest, "1")) {
        return false;
    }
    const place word = first_word(l, each);
    const element_id id = element_named(word.at);
    if (id == ELEMENT_COUNT || has_only_map_characters(l->scene, each.text)) {
        return false;
    }
    diagnose(&l->diag, RULE_ELEMENT_AFTER_MAP, up_to(word, word.at),
             "%.*s comes after the start of the map", SPAN_ARGS(word.at));
    if (h->given_at[id] > 0) {
        advise(&l->diag, "delete it: line %u already gives it", h->given_at[id]);
    } else {
        advise(&l->diag, "move it above the map");
        read_element(l, h, word, id);
    }
    return true;
}

void header_check_complete(loader *l, const header *h, place where) {
    const element *missing[REQUIRED_ELEMENTS];
    size_t count = 0;
    for (element_id id = 0; id < REQUIRED_ELEMENTS; id++) {
        if (h->given_at[id] == 0 && !h->attempted[id]) {
            missing[count++] = &element_table[id];
        }
    }
    if (count == 0) {
        return;
    }
    text names = {.home = l->scratch};
    for (size_t i = 0; i < count; i++) {
        text_add(&names, span_of(i == 0 ? "" : i + 1 < count ? ", " : " and "));
        text_add(&names, span_of(missing[i]->identifier));
    }
    diagnose(&l->diag, RULE_ELEMENT_MISSING, where, "%s %s missing", text_string(&names),
             count > 1 ? "are" : "is");
    advise(&l->diag, "above the map, add %s such as %s %s", count > 1 ? "lines" : "a line",
           missing[0]->identifier, missing[0]->example);
}
