#include "base/lines.h"

// end = LF | CR | CR LF | CR CR LF   (converting a Windows file twice leaves the last)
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
    const size_t end_length = span_starts_with(*rest, "\r\r\n") ? 3
                              : span_starts_with(*rest, "\r\n") ? 2
                                                                : 1;
    span_take(rest, end_length);
    return true;
}
