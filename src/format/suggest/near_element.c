#include "format/suggest/near_element.h"

#include <string.h>

#include "base/edit_distance.h"
#include "base/lookalike.h"
#include "base/utf8.h"
#include "format/document/parse_notes.h"
#include "format/parse/color.h"
#include "format/parse/line_shape.h"
#include "format/parse/use_files.h"

typedef struct guess {
    element_id id;  // ELEMENT_COUNT if there is none
    bool is_joined; // the identifier is right, but runs straight into the value
    span value;
} guess;

// A short identifier is one typo away from too many words, so it must match exactly.
static bool is_typo_of(span word, const char *identifier) {
    const span known = span_of(identifier);
    return is_letter(span_end(word)[-1]) &&
           spelling_distance(word, known) <= (known.length > 2 ? 2 : 0);
}

element_id near_element_meant_by(span word) {
    static const char *const other_names[ELEMENT_COUNT][4] = {
        [ELEMENT_NO] = {"N", "N0", "ON", "north"},
        [ELEMENT_SO] = {"S0", "OS", "south"},
        [ELEMENT_WE] = {"W", "EW", "west"},
        [ELEMENT_EA] = {"E", "AE", "ES", "east"},
        [ELEMENT_F] = {"floor"},
        [ELEMENT_C] = {"ceiling", "ceil"},
        [ELEMENT_DO] = {"D", "D0", "door"},
    };
    if (span_equals_any_case(word, "TILE")) {
        return ELEMENT_TILE; // which is also one typo away from TITLE
    }
    for (element_id id = 0; id < ELEMENT_COUNT; id++) {
        if (is_typo_of(word, element_table[id].identifier)) {
            return id;
        }
        for (size_t i = 0; i < COUNT_OF(other_names[id]) && other_names[id][i]; i++) {
            if (span_equals_any_case(word, other_names[id][i])) {
                return id;
            }
        }
    }
    return ELEMENT_COUNT;
}

// Whether the value is of the right sort, so that the element would not be one more error.
static bool suits(element_id id, span value) {
    span rest = value;
    const span word = span_take_word(&rest);
    const bool is_path = color_is_path(value);
    const bool is_number = word.length > 0 && is_digit(*word.start) && !is_path;
    switch (id) {
    case ELEMENT_F:
    case ELEMENT_C:
        return span_has_any(word, ",") || (rest.length == 0 && is_path);
    case ELEMENT_R:
    case ELEMENT_FOG:
        return is_number && rest.length > 0;
    case ELEMENT_AMBIENT:
        return is_number;
    case ELEMENT_TITLE:
    case ELEMENT_HINT:
    case ELEMENT_GAME:
    case ELEMENT_OPENING:
    case ELEMENT_ENDING:
        return word.length > 0 && !is_path;
    case ELEMENT_EPISODE:
        return span_ends_with(word, ".cub") && rest.length > 0;
    case ELEMENT_TILE:
        return word.length == 1 && rest.length > 0 && !line_shape_is_path(span_take_word(&rest));
    case ELEMENT_SOUND:
        return rest.length > 0 && is_path;
    default:
        return line_shape_is_path(word);
    }
}

// As in "NO./a.xpm" or "F:1,2,3".
static guess guess_joined(span content) {
    size_t letters = 0;
    while (letters < content.length && is_letter(content.start[letters])) {
        letters++;
    }
    const element_id id = element_named(span_take(&content, letters));
    const bool has_sign = span_starts_with(content, ":") || span_starts_with(content, "=");
    const bool is_likely = id < ELEMENT_COUNT && (has_sign || suits(id, content));
    return (guess){is_likely ? id : ELEMENT_COUNT, true, content};
}

static guess guess_from(span content) {
    span rest = content;
    const element_id id = near_element_meant_by(span_take_word(&rest));
    const span value = span_trim(rest);
    return id < REQUIRED_ELEMENTS || (id < ELEMENT_COUNT && suits(id, value))
               ? (guess){id, false, value}
               : guess_joined(content);
}

static void advise_on_guess(diag *d, span word, guess g) {
    const element *e = &element_table[g.id];
    if ((g.id == ELEMENT_F || g.id == ELEMENT_C) && color_is_path(g.value) &&
        !diag_allows(d, RULE_DIALECT_EXTENDED)) {
        advise(d, "write %s and a colour, such as %s %s", e->identifier, e->identifier, e->example);
    } else if (g.is_joined) {
        advise(d, "put a plain space after %.*s",
               SPAN_ARGS(span_between(word.start, g.value.start)));
        if (span_starts_with(g.value, ":") || span_starts_with(g.value, "=")) {
            advise(d, ", in place of the '%c'", *g.value.start);
        }
    } else {
        advise(d, "did you mean %s?%s", e->identifier,
               span_equals_any_case(word, e->identifier) ? " Identifiers are in upper case"
               : span_find(word, '0').length > 0         ? " That is the letter O, not a zero"
                                                         : "");
    }
}

static bool is_foreign_comment(span word) {
    return span_starts_with(word, "//") || span_starts_with(word, "/*") ||
           span_starts_with(word, ";");
}

static void advise_without_guess(diag *d, span word, const bool taken[ELEMENT_COUNT]) {
    if (is_foreign_comment(word)) {
        elements_advise_on_comment(d, "a comment starts with #");
        return;
    }
    const span odd = lookalike_find(word);
    if (odd.length > 0 && lookalike_of(odd).kind != LOOKALIKE_LETTER) {
        advise(d, "it has %s (U+%04X): correct it, or ", lookalike_name(lookalike_of(odd).kind),
               (unsigned)utf8_code(odd));
    }
    advise(d, "delete this line");
    const char *joint = ", or start it with ";
    for (element_id id = 0; id < REQUIRED_ELEMENTS; id++) {
        if (!taken[id]) {
            advise(d, "%s%s", joint, element_table[id].identifier);
            joint = " or ";
        }
    }
}

static bool reject(diag *d, place word) {
    return diagnose(d, RULE_ELEMENT_UNKNOWN, place_from_start(word), "'%.*s' is not an element",
                    SPAN_ARGS(word.at));
}

void unknown_element_add(loader *l, header *h, place word) {
    if (h->unknown_count < COUNT_OF(h->unknown)) {
        h->unknown[h->unknown_count++] = word;
    } else {
        // Guessing takes time, and past the findings that are shown nobody would see the guess.
        reject(&l->diag, word);
        advise(&l->diag, "delete this line");
    }
}

// Whether a line at `word` would replace what was given, and not repeat it.
static bool would_replace(place word, place given) {
    return given.source && legends_is_user_of(word.source, given.source);
}

// As in "NOtextures/a.xpm" or "f220,100,0", which are too far from an element for advice.
static guess guess_from_prefix(span content) {
    for (element_id id = 0; id < REQUIRED_ELEMENTS; id++) {
        const char *identifier = element_table[id].identifier;
        span value = content;
        if (span_equals_any_case(span_take(&value, strlen(identifier)), identifier) &&
            suits(id, value)) {
            return (guess){id, true, value};
        }
    }
    return (guess){.id = ELEMENT_COUNT};
}

static void note_attempt(loader *l, const header *h, place word, guess g) {
    g = g.id == ELEMENT_COUNT && l->annotations ? guess_from_prefix(span_trim(word.line.text)) : g;
    if (g.id < REQUIRED_ELEMENTS && !h->given_at[g.id].source) {
        span_take(&g.value, span_starts_with(g.value, ":") || span_starts_with(g.value, "="));
        annotate_attempt(l, word, g.id, span_trim(g.value));
    }
}

// The first word of the nearest line above that is not blank.
static span word_above(place word) {
    span before = span_between(word.source->text.start, word.line.text.start);
    while (before.length > 0 && (uint8_t)span_end(before)[-1] <= ' ') {
        before.length--;
    }
    const char *start = span_end(before);
    while (start > before.start && start[-1] != '\n' && start[-1] != '\r') {
        start--;
    }
    span above = span_between(start, span_end(before));
    return span_take_word(&above);
}

// The OPENING or ENDING that stands above an unknown line, with only other such lines between.
static element_id story_above(const header *h, size_t index) {
    span above = word_above(h->unknown[index]);
    while (index > 0 && h->unknown[index - 1].at.start == above.start) {
        above = word_above(h->unknown[--index]);
    }
    const element_id id = element_named(above);
    return id == ELEMENT_OPENING || id == ELEMENT_ENDING ? id : ELEMENT_COUNT;
}

// Prose often starts with a word that is near an identifier, such as "No" or "Same".
static bool may_be_prose(span word, guess g) {
    if (g.id == ELEMENT_COUNT) {
        return !is_foreign_comment(word);
    }
    return !suits(g.id, g.value) || (span_has_any(word, "abcdefghijklmnopqrstuvwxyz") &&
                                     !span_equals_any_case(word, element_table[g.id].identifier));
}

// `taken` has the elements that are given, or that the advice on an earlier line asks for.
static void report_line(loader *l, header *h, size_t index, bool taken[ELEMENT_COUNT]) {
    diag *d = &l->diag;
    const place word = h->unknown[index];
    const bool is_error = reject(d, word);
    if (map_start_lacks_first_wall(l->scene, word.line.text) && !word.source->is_legend &&
        !line_shape_has_word(word.line.text)) {
        advise(d, "if this is the map's first row, start it with a wall (1)");
        h->mistyped_first_row = is_error ? word.line.number : 0;
        return;
    }
    const guess g = guess_from(span_trim(word.line.text));
    const element_id wrapped = story_above(h, index);
    if (wrapped < ELEMENT_COUNT && element_is_allowed(d, wrapped) && may_be_prose(word.at, g)) {
        const char *name = element_table[wrapped].identifier;
        advise(d,
               "to continue the %s, join this to the line above, or start it with %s for a new "
               "paragraph",
               name, name);
        return;
    }
    note_attempt(l, h, word, g);
    if (g.id == ELEMENT_COUNT) {
        advise_without_guess(d, word.at, taken);
        return;
    }
    const char *identifier = element_table[g.id].identifier;
    h->attempted[g.id] |= is_error;
    if (!element_is_allowed(d, g.id)) {
        advise(d, "delete this line: these rules have only NO, SO, WE, EA, F and C");
    } else if (g.id == ELEMENT_TILE && l->declared_at[(uint8_t)*g.value.start].source &&
               !would_replace(word, l->declared_at[(uint8_t)*g.value.start])) {
        advise(d, "delete this line: '%c' is already declared", *g.value.start);
    } else if (g.id < REPEATABLE_ELEMENTS && taken[g.id] &&
               !would_replace(word, h->given_at[g.id])) {
        advise(d, "delete this line: %s is already given", identifier);
    } else {
        advise_on_guess(d, word.at, g);
        taken[g.id] = true;
    }
}

void unknown_elements_report(loader *l, header *h) {
    bool taken[ELEMENT_COUNT];
    for (element_id id = 0; id < ELEMENT_COUNT; id++) {
        taken[id] = h->given_at[id].source != NULL;
    }
    for (size_t i = 0; i < h->unknown_count; i++) {
        report_line(l, h, i, taken);
    }
}
