#include "scene/read/header.h"

#include "scene/read/legends.h"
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

static void check_dialect(diag *d, place identifier, const element *e) {
    if (e->dialect == RULE_DIALECT_2020) {
        diagnose(d, e->dialect, identifier, "%s belongs to the assignment of 2020", e->identifier);
        advise(d, "today's has only NO, SO, WE, EA, F and C: delete this line");
    } else if (e->dialect == RULE_DIALECT_EXTENDED) {
        diagnose(d, e->dialect, identifier, "%.*s is an extension", SPAN_ARGS(identifier.at));
        advise(d, "the assignment has only NO, SO, WE, EA, F and C: delete this line");
    }
}

static bool is_repeat(const header *h, element_id id) {
    return id < REPEATABLE_ELEMENTS && h->given_at[id].source;
}

// element = blank* identifier blank+ value blank*
static void read_element(loader *l, header *h, place identifier, element_id id) {
    diag *d = &l->diag;
    const element *e = &element_table[id];
    const span whole = identifier.line.text;
    if (is_repeat(h, id)) {
        diagnose(d, RULE_ELEMENT_DUPLICATE, place_from_start(identifier), "%s is already given",
                 e->identifier);
        cite(d, h->given_at[id], identifier);
        advise(d, "keep one of the two");
        return;
    }
    h->given_at[id] = identifier;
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
    e->read(l, place_at(identifier, value));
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
    const bool is_error = diagnose(&l->diag, RULE_ELEMENT_UNKNOWN, place_from_start(word),
                                   "'%.*s' is not an element", SPAN_ARGS(word.at));
    // Guessing takes time, and past the findings that are shown nobody would see the guess.
    if (!l->diag.latest && (!is_error || l->diag.errors > LIMIT_FINDINGS)) {
        return;
    }
    if (span_ends_with(content, "11") &&
        count_map_characters(l->scene, content) > content.length / 2) {
        advise(&l->diag, "if this is the map's first row, start it with a wall (1)");
        h->lost_row = is_error && !word.source->is_legend ? word.line.number : 0;
        return;
    }
    const element_id meant = near_miss_advise(&l->diag, content);
    if (is_error && meant < ELEMENT_COUNT) {
        h->attempted[meant] = true;
    }
}

static place first_word(place whole) {
    span rest = whole.line.text;
    return place_at(whole, span_take_word(&rest));
}

// False if the line is a row of a map.
static bool read_line(loader *l, header *h, place whole) {
    const place word = first_word(whole);
    if (word.at.length == 0) {
        return true;
    }
    const element_id id = element_named(word.at);
    const char first = *word.at.start;
    if (id < ELEMENT_COUNT) {
        read_element(l, h, word, id);
    } else if (first == '0' || first == '1' ||
               (has_only_map_characters(l->scene, whole.at) && !span_equals(word.at, "#"))) {
        return false;
    } else if (first == '#') {
        read_comment(&l->diag, h, place_at(word, (span){word.at.start, 1}));
    } else {
        reject_unknown(l, h, word);
    }
    return true;
}

static void read_open_legends(loader *l, header *h) {
    bool in_map = false;
    for (place whole; legends_next_line(l, &whole);) {
        const bool is_row = !read_line(l, h, whole);
        if (is_row && !in_map) {
            diagnose(&l->diag, RULE_ELEMENT_UNKNOWN, whole, "a legend cannot hold a map");
            advise(&l->diag, "move the rows to a scene");
        }
        in_map = is_row;
    }
}

void header_read(loader *l, header *h, lines *cursor) {
    for (size_t i = 0; i < l->setting.legend_count; i++) {
        legends_use_given(l, l->setting.legends[i]);
        read_open_legends(l, h);
    }
    lines ahead = *cursor;
    for (line each;
         lines_next(&ahead, &each) && read_line(l, h, (place){&l->source, each, each.text});
         *cursor = ahead) {
        read_open_legends(l, h);
    }
}

bool header_read_latecomer(loader *l, header *h, line each) {
    if (span_starts_with(span_trim(each.text), "1")) {
        return false;
    }
    const place word = first_word((place){&l->source, each, each.text});
    const element_id id = element_named(word.at);
    if (id == ELEMENT_COUNT || has_only_map_characters(l->scene, each.text)) {
        return false;
    }
    diagnose(&l->diag, RULE_ELEMENT_AFTER_MAP, place_from_start(word),
             "%.*s comes after the start of the map", SPAN_ARGS(word.at));
    if (is_repeat(h, id)) {
        advise(&l->diag, "delete it: it is already given");
    } else {
        advise(&l->diag, "move it above the map");
        read_element(l, h, word, id);
        read_open_legends(l, h);
    }
    return true;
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
