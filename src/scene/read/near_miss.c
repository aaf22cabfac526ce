#include "scene/read/near_miss.h"

#include "base/spelling.h"
#include "base/utf8.h"

static bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

// A short identifier is one slip away from too many words.
static bool is_slip_for(span word, const char *identifier) {
    const span known = span_of(identifier);
    return is_letter(span_end(word)[-1]) &&
           spelling_distance(word, known) <= (known.length > 2 ? 2 : 0);
}

static element_id meant_by(span word) {
    static const char *const other_names[ELEMENT_COUNT][4] = {
        [ELEMENT_NO] = {"N", "N0", "ON", "north"},
        [ELEMENT_SO] = {"S0", "OS", "south"},
        [ELEMENT_WE] = {"W", "EW", "west"},
        [ELEMENT_EA] = {"E", "AE", "ES", "east"},
        [ELEMENT_F] = {"floor"},
        [ELEMENT_C] = {"ceiling", "ceil"},
        [ELEMENT_DO] = {"D", "D0", "door"},
    };
    for (element_id id = 0; id < ELEMENT_COUNT; id++) {
        if (is_slip_for(word, element_table[id].identifier)) {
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

// An identifier that runs straight into something else, as in "NO./a.xpm" or "F:1,2,3".
static element_id advise_on_joined(diag *d, span word) {
    size_t letters = 0;
    while (letters < word.length && is_letter(word.start[letters])) {
        letters++;
    }
    const element_id id = element_named(span_take(&word, letters));
    if (id < ELEMENT_COUNT) {
        const span next = utf8_take(&word);
        advise(d, "put a plain space after %s", element_table[id].identifier);
        if (next.length > 1) {
            advise(d, ", in place of the character U+%04X", (unsigned)utf8_code(next));
        } else if (span_equals(next, ":") || span_equals(next, "=")) {
            advise(d, ", in place of the '%c'", *next.start);
        }
    }
    return id;
}

element_id near_miss_advise(diag *d, span content) {
    span rest = content;
    const span word = span_take_word(&rest);
    element_id id = meant_by(word);
    if (id < ELEMENT_COUNT) {
        const char *identifier = element_table[id].identifier;
        advise(d, "did you mean %s?%s", identifier,
               span_equals_any_case(word, identifier) ? " Identifiers are in upper case"
               : span_find(word, '0').length > 0      ? " That is the letter O, not a zero"
                                                      : "");
        return id;
    }
    id = advise_on_joined(d, word);
    if (id == ELEMENT_COUNT) {
        const bool is_comment = span_starts_with(word, "//") || span_starts_with(word, "/*") ||
                                span_starts_with(word, ";");
        advise(d, is_comment ? "a comment starts with #"
                             : "start the line with NO, SO, WE, EA, F or C, or delete it");
    }
    return id;
}
