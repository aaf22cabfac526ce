// A file's text in UTF-8, with the protocol's positions in it. Lines count from 0 and end in LF,
// CR LF or CR. Characters count from 0, in the units of the encoding that the client chose.
#pragma once

#include "internal/document.h"

#include <jansson.h>

enum { MAX_TEXT_MIB = 16, MAX_TEXT_BYTES = MAX_TEXT_MIB << 20 };

typedef enum position_encoding {
    ENCODING_UTF16, // the default
    ENCODING_UTF8,
    ENCODING_UTF32,
    ENCODING_COUNT
} position_encoding;

typedef struct text_position {
    uint32_t line, character;
} text_position;

// It starts as zeros but for the encoding, and has text after the first text_buffer_replace.
typedef struct text_buffer {
    position_encoding encoding;
    char *bytes;
    size_t size;
    uint32_t *line_starts;
    uint32_t line_count;
    // The latest conversion. The next goes on from it, so one pass along a line takes linear time.
    size_t latest_offset;
    text_position latest;
} text_buffer;

// False if the text would pass the limit, or there is no memory. It is then as it was.
bool text_buffer_replace(text_buffer *t, cub_extent old, const char *bytes, size_t count);
void text_buffer_release(text_buffer *t);

// A line without its line end. Past the last line, it is the end of the text.
cub_extent text_buffer_line(const text_buffer *t, uint32_t line);

text_position text_buffer_position(text_buffer *t, size_t offset);
// A Range. NULL if there is no memory.
json_t *text_buffer_range(text_buffer *t, cub_extent extent);

// These read a Position and a Range, and return false if it is none. A position past the end of its
// line means that end, and one inside a character means that character.
bool text_buffer_read_position(const text_buffer *t, const json_t *position, size_t *offset);
bool text_buffer_read_range(const text_buffer *t, const json_t *range, cub_extent *extent);
