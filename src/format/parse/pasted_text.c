#include "format/parse/pasted_text.h"

#include "base/lookalike.h"
#include "base/lookalike_span.h"
#include "base/utf8.h"
#include "format/files/path_search.h"
#include "format/parse/elements.h"
#include "format/parse/layer_heading.h"
#include "format/parse/line_shape.h"
#include "format/parse/properties.h"

// A cause of findings is a kind of look-alike, or else ASCII quotes where they do not belong.
enum { CAUSE_QUOTES = LOOKALIKE_NONE, CAUSE_COUNT };

// Far more than the paths of any scene. A file that asks for more is read as it stands.
enum { MAX_SEARCHES = 4096 };

// An element that is longer than this was not typed or pasted, and is read as it stands.
enum { LONGEST_ELEMENT = 16 * LIMIT_PATH_BYTES };

typedef struct cause {
    place first;
    rule broken;
    const char *remedy; // NULL for the usual one
    uint32_t line_count, latest_line;
} cause;

typedef struct normalizer {
    loader *loader;
    place line;  // the one being copied
    rule broken; // the rule that a look-alike breaks at this point of the line
    bool in_map, in_layer;
    size_t searches;
    text out;
    cause causes[CAUSE_COUNT];
} normalizer;

// This looks at every byte, with no early exit, so that the compiler can vectorise it.
static bool has_quote_or_non_ascii(span s) {
    uint8_t found = 0;
    for (size_t i = 0; i < s.length; i++) {
        const uint8_t c = (uint8_t)s.start[i];
        found |= (c >= 0x80) | (c == '"') | (c == '\'') | (c == '`');
    }
    return found;
}

static bool becomes_ascii(span s) {
    while (s.length > 0) {
        if ((uint8_t)lookalike_of(utf8_take(&s)).plain >= 0x80) {
            return false;
        }
    }
    return true;
}

// ---- Copying ------------------------------------------------------------------------------------

static void note(normalizer *c, span character, const char *remedy) {
    cause *found = &c->causes[lookalike_of(character).kind];
    if (found->line_count == 0) {
        *found = (cause){place_at(c->line, character), c->broken, remedy, 0, 0};
    }
    found->line_count += found->latest_line != c->line.line.number;
    found->latest_line = c->line.line.number;
}

static void add_plain(normalizer *c, span s) {
    lookalike_add_plain(&c->out, s);
    for (span found; (found = lookalike_find(s)).length > 0;) {
        note(c, found, NULL);
        s = span_between(span_end(found), span_end(s));
    }
}

// Leaves out the blanks and quotes at one end of a value.
static void drop(normalizer *c, span s) {
    while (s.length > 0) {
        const span character = utf8_take(&s);
        if (!lookalike_is_blank(character)) {
            note(c, character, "write the value without quotes");
        } else if (character.length > 1) {
            note(c, character, "delete it");
        }
    }
}

static bool names_file(normalizer *c, span path) {
    return c->searches++ < MAX_SEARCHES && search_finds(c->loader, place_at(c->line, path));
}

// A missing file may be added later under this name. So a path changes only if the new one exists.
static bool should_be_plain(normalizer *c, span value) {
    if (lookalike_find(value).length == 0 || names_file(c, value)) {
        return false;
    }
    if (!line_shape_ends_in_extension(value)) {
        return becomes_ascii(value);
    }
    text plain = {.storage = c->out.storage};
    lookalike_add_plain(&plain, value);
    const bool found = names_file(c, text_span(&plain));
    text_release(&plain);
    return found;
}

static void add_value(normalizer *c, span whole) {
    span value = whole;
    for (;;) {
        const span trimmed = lookalike_trim(value);
        const span inner = trimmed.length < value.length ? trimmed : lookalike_unquote(value);
        if (inner.length == value.length || names_file(c, value) || c->searches > MAX_SEARCHES) {
            break;
        }
        value = inner;
    }
    drop(c, span_between(whole.start, value.start));
    if (should_be_plain(c, value)) {
        add_plain(c, value);
    } else {
        text_add(&c->out, value);
    }
    drop(c, span_between(span_end(value), span_end(whole)));
}

static void add_words(normalizer *c, span words) {
    text_add(&c->out, words);
}

// The value at the front of `rest`, which follows an `=` in a TILE line. Words for the player keep
// every character.
static void add_property_value(normalizer *c, span *rest, bool is_words) {
    span after = *rest;
    const bool is_quoted = span_take_char(&after, '"');
    const span as_written = is_quoted ? span_take_field(&after, '"') : span_take_word(&after);
    // One character may be any map character, even a quote.
    if (as_written.length <= 1 || (is_words && is_quoted && span_end(as_written) < after.start) ||
        (has_quote_or_non_ascii(as_written) && names_file(c, as_written))) {
        text_add(&c->out, span_between(rest->start, after.start));
        *rest = after;
        return;
    }
    add_plain(c, lookalike_take_blanks(rest));
    after = *rest;
    const span open = utf8_take(&after);
    const span inner = lookalike_take_until(&after, lookalike_is_any(open, "'") ? "'" : "\"");
    const span close = utf8_take(&after);
    if (!lookalike_is_any(open, "\"'") || close.length == 0) {
        (is_words ? add_words : add_value)(c, lookalike_take_until(rest, " \t"));
        return;
    }
    const span quotes[] = {open, close};
    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        if (!span_equals(quotes[i], "\"")) {
            note(c, quotes[i], "use straight double quotes (\")");
        }
    }
    text_add(&c->out, span_of("\""));
    (is_words ? add_words : add_value)(c, inner);
    text_add(&c->out, span_of("\""));
    *rest = after;
}

static void add_tile(normalizer *c, span rest) {
    add_plain(c, lookalike_take_word(&rest)); // the character, which may be `=`
    for (int count = 0; rest.length > 0 && count < MAX_PROPERTIES; count++) {
        const span names = lookalike_take_until(&rest, "=");
        add_plain(c, names);
        add_plain(c, utf8_take(&rest));
        const span blanks = span_take_blanks(&rest);
        text_add(&c->out, blanks);
        add_property_value(c, &rest, span_ends_with(span_trim(names), "says"));
    }
    text_add(&c->out, rest); // no valid line has so many
}

static rule rule_for_value(const diag *d, element_id id, span value) {
    switch (id) {
    case ELEMENT_NO:
    case ELEMENT_SO:
    case ELEMENT_WE:
    case ELEMENT_EA:
    case ELEMENT_S:
    case ELEMENT_DO:
    case ELEMENT_SKY:
        return line_shape_ends_in_extension(value) ||
                       d->levels.of[RULE_TEXTURE_EXTENSION] != CUB_ERROR
                   ? RULE_TEXTURE_UNREADABLE
                   : RULE_TEXTURE_EXTENSION;
    case ELEMENT_F:
    case ELEMENT_C:
    case ELEMENT_AMBIENT:
        return RULE_COLOR_SYNTAX;
    default:
        return RULE_VALUE_INVALID;
    }
}

// `rest` follows the identifier.
static void add_element(normalizer *c, element_id id, span rest) {
    if (!span_starts_with(rest, " ") && !span_starts_with(rest, "\t")) {
        add_plain(c, lookalike_take_blanks(&rest));
    }
    c->broken = rule_for_value(&c->loader->diag, id, span_trim(rest));
    if (element_has_free_text(id) || rest.length > LONGEST_ELEMENT) {
        text_add(&c->out, rest);
        return;
    }
    if (id == ELEMENT_TILE) {
        add_tile(c, rest);
        return;
    }
    if (id == ELEMENT_SOUND) {
        add_plain(c, lookalike_take_word(&rest));
        add_plain(c, utf8_take(&rest));
    }
    const span value = span_trim(rest);
    text_add(&c->out, span_between(rest.start, value.start));
    add_value(c, value);
    text_add(&c->out, span_between(span_end(value), span_end(rest)));
}

static element_id element_as_seen(normalizer *c, span word) {
    const size_t length = c->out.length;
    lookalike_add_plain(&c->out, word);
    span plain = text_span(&c->out);
    span_take(&plain, length);
    const element_id id = element_named(span_trim(plain));
    text_cut(&c->out, length);
    return id;
}

static void add_line(normalizer *c) {
    const span whole = c->line.at;
    span rest = whole;
    const span word = lookalike_take_word(&rest);
    span after_word = whole;
    const bool is_element = element_named(span_take_word(&after_word)) < ELEMENT_COUNT;
    const bool may_be_skipped = c->loader->diag.levels.of[RULE_ELEMENT_UNKNOWN] != CUB_ERROR;
    if (!is_element && !c->in_map && may_be_skipped) {
        text_add(&c->out, whole);
        return;
    }
    c->broken = c->in_layer ? RULE_LAYER_CHARACTER
                : c->in_map ? RULE_MAP_CHARACTER
                            : RULE_ELEMENT_UNKNOWN;
    const element_id id = element_as_seen(c, word);
    if (id < ELEMENT_COUNT) {
        add_plain(c, word);
        add_element(c, id, rest);
        return;
    }
    rest = whole;
    const span indent = lookalike_take_blanks(&rest);
    if (c->in_layer && !span_starts_with(rest, "#") && becomes_ascii(rest)) {
        add_plain(c, whole);
        return;
    }
    if (span_starts_with(rest, "#") || line_shape_has_word(rest) || !becomes_ascii(rest)) {
        add_plain(c, indent);
        text_add(&c->out, rest);
        return;
    }
    c->broken = rest.length > 0 && !c->line.source->is_legend ? RULE_MAP_CHARACTER : c->broken;
    add_plain(c, whole);
}

static bool names_layer(span content) {
    const span word = lookalike_trim(lookalike_take_word(&content));
    return span_equals(word, layer_names[LAYER_FLOORS]) ||
           span_equals(word, layer_names[LAYER_CEILINGS]);
}

static void copy_lines(normalizer *c, const source *s) {
    const char *copied_to = s->text.start;
    lines cursor = lines_of(s->text);
    for (line each; lines_next(&cursor, &each) && c->searches <= MAX_SEARCHES;) {
        c->in_map = c->in_map || (!s->is_legend && line_shape_starts_with_cell(each.text) &&
                                  !line_shape_has_word(each.text));
        c->in_layer = c->in_layer || (c->in_map && names_layer(each.text));
        if (has_quote_or_non_ascii(each.text)) {
            text_add(&c->out, span_between(copied_to, each.text.start));
            c->line = (place){s, each, each.text};
            add_line(c);
            copied_to = span_end(each.text);
        }
    }
    text_add(&c->out, span_between(copied_to, span_end(s->text)));
}

// ---- Reporting ----------------------------------------------------------------------------------

static void report(loader *l, lookalike_kind kind, const cause *found) {
    text what = {.storage = l->scratch};
    if (kind == LOOKALIKE_NONE) {
        text_add(&what, span_of("a value in quotes"));
    } else {
        text_add_format(&what, "%s (U+%04X)", lookalike_name(kind),
                        (unsigned)utf8_code(found->first.at));
    }
    const uint32_t others = found->line_count - 1;
    if (others > 0) {
        text_add_format(&what, ", like %u other line%s", others, others > 1 ? "s" : "");
    }
    diagnose(&l->diag, found->broken, found->first, "this line has %s", text_string(&what));
    advise(&l->diag, "%s", found->remedy ? found->remedy : lookalike_remedy(kind));
    fixes_offer(&l->fixes, &l->diag, FIX_PASTED_TEXT, found->first, text_span(&what));
}

void pasted_check(loader *l, source *s) {
    if (!has_quote_or_non_ascii(s->text)) {
        return;
    }
    normalizer c = {.loader = l, .out.storage = l->scratch};
    copy_lines(&c, s);
    bool has_changed = false;
    for (size_t i = 0; i < CAUSE_COUNT && c.searches <= MAX_SEARCHES; i++) {
        if (c.causes[i].line_count > 0) {
            report(l, (lookalike_kind)i, &c.causes[i]);
            has_changed = true;
        }
    }
    if (has_changed) {
        s->text = text_span(&c.out);
    } else {
        text_release(&c.out);
    }
}
