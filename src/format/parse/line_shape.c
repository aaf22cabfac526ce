#include "format/parse/line_shape.h"

bool line_shape_starts_with_cell(span line) {
    span_take_blanks(&line);
    return line.length > 0 && (*line.start == '0' || *line.start == '1');
}

static bool is_in_name(char c) {
    return is_letter(c) || c == '_';
}

bool line_shape_has_word(span line) {
    for (size_t i = 2; i < line.length; i++) {
        const char *c = line.start + i - 2;
        if (is_in_name(c[0]) && is_in_name(c[1]) && is_in_name(c[2]) && c[0] != c[1] &&
            c[1] != c[2] && c[0] != c[2]) {
            return true;
        }
    }
    return false;
}

// extension = '.' letter (letter | digit)*
bool line_shape_ends_in_extension(span value) {
    size_t start = value.length;
    while (start > 0 && (is_letter(value.start[start - 1]) || is_digit(value.start[start - 1]))) {
        start--;
    }
    return start > 0 && start < value.length && value.start[start - 1] == '.' &&
           is_letter(value.start[start]);
}

bool line_shape_is_path(span value) {
    for (size_t i = 1; i < value.length; i++) {
        if ((value.start[i - 1] == '/' || value.start[i - 1] == '\\') &&
            is_letter(value.start[i])) {
            return !span_starts_with(value, "//");
        }
    }
    return line_shape_ends_in_extension(value);
}

// fence = blank* mark{3,} blank* language? blank*
bool line_shape_is_fence(span line, char mark) {
    span_take_blanks(&line);
    size_t count = 0;
    while (span_take_char(&line, mark)) {
        count++;
    }
    const span language = span_trim(line);
    return count >= 3 && (language.length == 0 ||
                          (is_letter(*language.start) && span_find(language, mark).length == 0));
}
