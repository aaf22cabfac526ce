#include "base/string_builder.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

// Lengthens the text by `count` bytes, and returns them for the caller to fill.
static char *extend(text *t, size_t count) {
    char *bytes = arena_grow(t->storage, t->bytes, &t->capacity, t->length + count + 1, 1);
    if (!bytes) {
        return NULL;
    }
    t->bytes = bytes;
    t->length += count;
    bytes[t->length] = '\0';
    return bytes + t->length - count;
}

void text_add(text *t, span s) {
    char *room = extend(t, s.length);
    if (room) {
        memcpy(room, s.start, s.length);
    }
}

void text_add_repeated(text *t, char c, size_t count) {
    char *room = extend(t, count);
    if (room) {
        memset(room, c, count);
    }
}

void text_add_formatv(text *t, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const size_t count = (size_t)vsnprintf(NULL, 0, format, arguments);
    char *room = extend(t, count);
    if (room) {
        vsnprintf(room, count + 1, format, again);
    }
    va_end(again);
}

void text_add_format(text *t, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_add_formatv(t, format, arguments);
    va_end(arguments);
}

void text_add_printable(text *t, span s) {
    while (s.length > 0) {
        const span character = utf8_take(&s);
        if (utf8_is_printable(character)) {
            text_add(t, character);
            continue;
        }
        for (size_t i = 0; i < character.length; i++) {
            text_add_format(t, "\\x%02X", (uint8_t)character.start[i]);
        }
    }
}

void text_cut(text *t, size_t length) {
    if (length < t->length) {
        t->length = length;
        t->bytes[length] = '\0';
    }
}

const char *text_string(const text *t) {
    return t->bytes ? t->bytes : "";
}

span text_span(const text *t) {
    return (span){text_string(t), t->length};
}

void text_release(text *t) {
    arena_free(t->storage, t->bytes);
    *t = (text){.storage = t->storage};
}

const char *text_copy(arena *storage, span s) {
    text copy = {.storage = storage};
    text_add(&copy, s);
    return text_string(&copy);
}
