// Cuts a stream of bytes into the protocol's messages. It does no input or output itself.
//
//     message = (name ":" value CR LF)+ CR LF body      (Content-Length counts the body's bytes)
//
// After a faulty header, the length of the body is unknown. So all is skipped up to the next line
// that ends in a Content-Length, which no JSON text has.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MAX_MESSAGE_MIB = 16, MAX_MESSAGE_BYTES = MAX_MESSAGE_MIB << 20 };

typedef struct framer {
    char *bytes;
    size_t start, end, capacity; // the bytes from `start` to `end` are not taken yet
    enum { FRAMER_HEADER, FRAMER_BODY, FRAMER_SKIPPING } state;
    bool has_field, has_length;
    size_t length;
} framer;

typedef enum frame_kind {
    FRAME_INCOMPLETE,
    FRAME_BODY,
    FRAME_BAD_HEADER,
    FRAME_TOO_LARGE
} frame_kind;

typedef struct frame {
    frame_kind kind;
    char *body; // lasts until more bytes are added
    size_t size;
} frame;

// False if there is no memory.
bool framer_add(framer *f, const char *bytes, size_t count);
frame framer_take(framer *f);
void framer_release(framer *f);
