#include "base/lines.h"

// end = LF | CR | CR LF | CR CR LF   (converting a Windows file twice leaves the last)
static size_t end_length(span rest) {
    for (size_t i = 0; i < 3 && i < rest.length && (rest.start[i] == '\r' || rest.start[i] == '\n');
         i++) {
        if (rest.start[i] == '\n') {
            return i + 1;
        }
    }
    return 1;
}

bool lines_next(lines *cursor, line *next) {
    span *rest = &cursor->rest;
    if (rest->length == 0) {
        return false;
    }
    if (!cursor->next_lf || cursor->next_lf < rest->start) {
        cursor->next_lf = span_find(*rest, '\n').start;
    }
    const char *end = span_find(span_between(rest->start, cursor->next_lf), '\r').start;
    *next = (line){span_take(rest, (size_t)(end - rest->start)), ++cursor->taken};
    span_take(rest, end_length(*rest));
    return true;
}
