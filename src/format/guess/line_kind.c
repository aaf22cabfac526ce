#include "format/guess/line_kind.h"

#include "format/parse/elements.h"
#include "format/parse/line_shape.h"

static bool is_lower_case(char c) {
    return c >= 'a' && c <= 'z';
}

static size_t longest_run(span s, bool (*is_wanted)(char)) {
    size_t longest = 0;
    for (size_t i = 0, run = 0; i < s.length; i++) {
        run = is_wanted(s.start[i]) ? run + 1 : 0;
        longest = MAX(longest, run);
    }
    return longest;
}

// A row may have dots and slashes for cells, so a path also needs a name.
static bool is_path(span word) {
    if (word.length > 2 && span_has_any((span){word.start, 1}, "\"'") &&
        span_end(word)[-1] == *word.start) {
        word = (span){word.start + 1, word.length - 2};
    }
    return line_shape_is_path(word) && line_shape_has_word(word) &&
           (longest_run(word, is_lower_case) >= 3 || longest_run(word, is_digit) < 3) &&
           !(span_starts_with(word, "1") && span_ends_with(word, "1"));
}

// A row of cells with commas between them is one word, or has blanks after its commas.
static bool has_color(span identifier, span value) {
    size_t commas = 0;
    for (size_t i = 1; i < value.length; i++) {
        commas += value.start[i] == ',' && is_digit(value.start[i - 1]);
    }
    return is_letter(*identifier.start) && !span_has_any(identifier, ",") && commas >= 2 &&
           commas <= 4;
}

static bool has_value(span content) {
    span rest = content;
    const span identifier = span_take_word(&rest);
    const bool is_joined = rest.length == 0 && is_letter(*identifier.start);
    if (has_color(identifier, rest) || (is_joined && span_has_any(identifier, ":=") &&
                                        has_color((span){identifier.start, 1}, identifier))) {
        return true;
    }
    // A row that is one word may have a slash in it, but does not end in an extension.
    if (is_path(identifier) && line_shape_ends_in_extension(identifier) &&
        span_has_any(identifier, "/:=")) {
        return true;
    }
    while (rest.length > 0) {
        if (is_path(span_take_word(&rest))) {
            return true;
        }
    }
    return false;
}

// As in "the" or "HILLS,", and not in "aab" or "ccced".
static bool is_spoken_word(span word) {
    size_t letters = 0;
    for (size_t i = 0; i < word.length; i++) {
        const char *c = word.start + i;
        if (is_digit(*c) || (i >= 2 && c[0] == c[-1] && c[0] == c[-2] && is_letter(*c))) {
            return false;
        }
        letters += is_letter(*c);
    }
    return letters + 2 >= word.length && line_shape_has_word(word) &&
           span_has_any(word, "aeiouyAEIOUY");
}

// Most of a sentence is words, and a row with two of them by chance is mostly other cells.
static bool is_sentence(span content) {
    size_t words = 0;
    size_t in_words = 0;
    size_t in_all = 0;
    for (span rest = content; rest.length > 0;) {
        const span word = span_take_word(&rest);
        const bool is_spoken = is_spoken_word(word);
        words += is_spoken;
        in_words += is_spoken ? word.length : 0;
        in_all += word.length;
    }
    return words >= 2 && in_words * 2 >= in_all;
}

static bool is_comment(span content) {
    return span_starts_with(content, "# ") && line_shape_has_word(content) &&
           !span_ends_with(content, "#");
}

bool line_kind_is_element(span content) {
    const span word = span_take_word(&content);
    return element_named(word) < ELEMENT_COUNT || span_starts_with(word, "#");
}

// F, C, R, S and D are also cells, and so a row may start with one.
static bool is_sure_element(span content) {
    span rest = content;
    const span word = span_take_word(&rest);
    if (element_named(word) == ELEMENT_COUNT) {
        return false;
    }
    for (int i = 0; i < 3; i++) {
        span_take_word(&rest);
    }
    const bool is_short =
        rest.length == 0 && !span_ends_with(content, "1") &&
        (content.length == 1 ? *content.start != 'S' : span_end(content)[-1] != *content.start);
    return word.length > 1 || is_short || has_value(content);
}

line_kind line_kind_of(span content) {
    content = span_trim(content);
    if (is_sure_element(content) || is_comment(content)) {
        return LINE_ELEMENT;
    }
    if (has_value(content)) {
        return LINE_UNKNOWN_ELEMENT;
    }
    return is_sentence(content) || line_shape_is_fence(content, '`') ? LINE_WORDS : LINE_OTHER_ROW;
}
