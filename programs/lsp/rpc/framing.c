#include "lsp/rpc/framing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LENGTH_FIELD "Content-Length:"

enum {
    LENGTH_FIELD_SIZE = sizeof LENGTH_FIELD - 1,
    MAX_LINE = 4096,
    LINE_TAIL = 64, // holds a Content-Length field
};

bool framer_add(framer *f, const char *bytes, size_t count) {
    if (f->start > 0) {
        memmove(f->bytes, f->bytes + f->start, f->end - f->start);
        f->end -= f->start;
        f->start = 0;
    }
    if (f->end + count >= f->capacity) {
        const size_t capacity = 2 * (f->end + count) + 1;
        char *grown = realloc(f->bytes, capacity);
        if (!grown) {
            return false;
        }
        f->bytes = grown;
        f->capacity = capacity;
    }
    memcpy(f->bytes + f->end, bytes, count);
    f->end += count;
    return true;
}

static bool is_length_field(const char *line, const char *end) {
    return end - line >= LENGTH_FIELD_SIZE &&
           strncasecmp(line, LENGTH_FIELD, LENGTH_FIELD_SIZE) == 0;
}

// Where a length field starts near the end of a line, or NULL.
static const char *find_length_field(const char *line, const char *end) {
    for (const char *at = end - line > LINE_TAIL ? end - LINE_TAIL : line; at < end; at++) {
        if (is_length_field(at, end)) {
            return at;
        }
    }
    return NULL;
}

// length = blank* digit+
static frame_kind read_length(framer *f, const char *at, const char *end) {
    while (at < end && isblank((unsigned char)*at)) {
        at++;
    }
    f->has_length = at < end;
    for (f->length = 0; at < end && isdigit((unsigned char)*at); at++) {
        f->length = f->length * 10 + (size_t)(*at - '0');
        if (f->length > MAX_MESSAGE_BYTES) {
            return FRAME_TOO_LARGE;
        }
    }
    return f->has_length && at == end ? FRAME_INCOMPLETE : FRAME_BAD_HEADER;
}

// The only other field is Content-Type, whose value can only mean UTF-8.
static frame_kind read_header_line(framer *f, const char *line, const char *end) {
    if (line == end) {
        f->state = f->has_length ? FRAMER_BODY : FRAMER_HEADER;
        return f->has_field && !f->has_length ? FRAME_BAD_HEADER : FRAME_INCOMPLETE;
    }
    f->has_field = true;
    if (is_length_field(line, end)) {
        return read_length(f, line + LENGTH_FIELD_SIZE, end);
    }
    while (line < end && (isalnum((unsigned char)*line) || *line == '-')) {
        line++;
    }
    // The remains of a body may look like a field, and run into the next message's length.
    const bool is_field = line < end && *line == ':' && !find_length_field(line, end);
    return is_field ? FRAME_INCOMPLETE : FRAME_BAD_HEADER;
}

static void skip_line(framer *f, const char *line, const char *end) {
    const char *field = find_length_field(line, end);
    if (field) {
        f->start = (size_t)(field - f->bytes);
        f->state = FRAMER_HEADER;
    }
}

static frame start_skipping(framer *f, frame_kind fault) {
    f->state = FRAMER_SKIPPING;
    f->has_field = f->has_length = false;
    return (frame){.kind = fault};
}

// Keeps no more than the end of a line that is too long for a header.
static frame await_line_end(framer *f) {
    if (f->end - f->start <= MAX_LINE) {
        return (frame){.kind = FRAME_INCOMPLETE};
    }
    f->start = f->end - LINE_TAIL;
    return start_skipping(f, f->state == FRAMER_HEADER ? FRAME_BAD_HEADER : FRAME_INCOMPLETE);
}

frame framer_take(framer *f) {
    while (f->state != FRAMER_BODY && f->start < f->end) {
        const char *line = f->bytes + f->start;
        const char *end = memchr(line, '\n', f->end - f->start);
        if (!end) {
            return await_line_end(f);
        }
        f->start = (size_t)(end + 1 - f->bytes);
        while (end > line && isspace((unsigned char)end[-1])) {
            end--;
        }
        if (f->state == FRAMER_SKIPPING) {
            skip_line(f, line, end);
            continue;
        }
        const frame_kind fault = read_header_line(f, line, end);
        if (fault != FRAME_INCOMPLETE) {
            const frame result = start_skipping(f, fault);
            // If the last body was longer than it said, the next header follows it on this line.
            skip_line(f, line + (line < end), end);
            return result;
        }
    }
    if (f->state != FRAMER_BODY || f->end - f->start < f->length) {
        return (frame){.kind = FRAME_INCOMPLETE};
    }
    const frame whole = {FRAME_BODY, f->bytes + f->start, f->length};
    f->start += f->length;
    f->state = FRAMER_HEADER;
    f->has_field = f->has_length = false;
    return whole;
}

void framer_release(framer *f) {
    free(f->bytes);
    *f = (framer){0};
}
