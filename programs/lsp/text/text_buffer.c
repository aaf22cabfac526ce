#include "lsp/text/text_buffer.h"

#include <stdlib.h>
#include <string.h>

static bool ends_line(const char *at) {
    return *at == '\n' || (*at == '\r' && at[1] != '\n');
}

// The text has a NUL after it.
static bool index_lines(text_buffer *t) {
    t->line_count = 1;
    for (size_t i = 0; i < t->size; i++) {
        t->line_count += ends_line(t->bytes + i);
    }
    t->line_starts = calloc(t->line_count, sizeof *t->line_starts);
    for (uint32_t i = 0, line = 1; t->line_starts && line < t->line_count; i++) {
        if (ends_line(t->bytes + i)) {
            t->line_starts[line++] = i + 1;
        }
    }
    return t->line_starts != NULL;
}

bool text_buffer_replace(text_buffer *t, cub_extent old, const char *bytes, size_t count) {
    const size_t after = t->size - old.end;
    text_buffer edited = {t->encoding, .size = old.start + count + after};
    edited.bytes = edited.size <= MAX_TEXT_BYTES ? malloc(edited.size + 1) : NULL;
    if (!edited.bytes) {
        return false;
    }
    if (t->bytes) {
        memcpy(edited.bytes, t->bytes, old.start);
        memcpy(edited.bytes + old.start + count, t->bytes + old.end, after);
    }
    memcpy(edited.bytes + old.start, bytes, count);
    edited.bytes[edited.size] = '\0';
    if (!index_lines(&edited)) {
        text_buffer_release(&edited);
        return false;
    }
    text_buffer_release(t);
    *t = edited;
    return true;
}

void text_buffer_release(text_buffer *t) {
    free(t->bytes);
    free(t->line_starts);
    *t = (text_buffer){.encoding = t->encoding};
}

cub_extent text_buffer_line(const text_buffer *t, uint32_t line) {
    if (line >= t->line_count) {
        return (cub_extent){t->size, t->size};
    }
    cub_extent e = {t->line_starts[line],
                    line + 1 < t->line_count ? t->line_starts[line + 1] : t->size};
    while (e.end > e.start && (t->bytes[e.end - 1] == '\n' || t->bytes[e.end - 1] == '\r')) {
        e.end--;
    }
    return e;
}

static bool continues_character(char byte) {
    return ((uint8_t)byte & 0xC0) == 0x80;
}

// In UTF-16 and UTF-32, a character's units are counted at its first byte.
static uint32_t units_of(char byte, position_encoding encoding) {
    if (encoding == ENCODING_UTF8) {
        return 1;
    }
    const bool is_pair = encoding == ENCODING_UTF16 && (uint8_t)byte >= 0xF0;
    return is_pair ? 2 : !continues_character(byte);
}

static uint32_t line_at(const text_buffer *t, size_t offset) {
    uint32_t low = 0;
    for (uint32_t high = t->line_count; low + 1 < high;) {
        const uint32_t middle = low + (high - low) / 2;
        *(t->line_starts[middle] <= offset ? &low : &high) = middle;
    }
    return low;
}

text_position text_buffer_position(text_buffer *t, size_t offset) {
    const uint32_t line = line_at(t, offset);
    if (line != t->latest.line || offset < t->latest_offset) {
        t->latest = (text_position){line, 0};
        t->latest_offset = t->line_starts[line];
    }
    for (; t->latest_offset < offset; t->latest_offset++) {
        t->latest.character += units_of(t->bytes[t->latest_offset], t->encoding);
    }
    return t->latest;
}

static json_t *position_json(text_position p) {
    return json_pack("{si si}", "line", (int)p.line, "character", (int)p.character);
}

json_t *text_buffer_range(text_buffer *t, cub_extent extent) {
    json_t *start = position_json(text_buffer_position(t, extent.start));
    json_t *end = position_json(text_buffer_position(t, extent.end));
    return json_pack("{so so}", "start", start, "end", end);
}

static bool read_count(const json_t *object, const char *name, uint32_t *count) {
    const json_t *member = json_object_get(object, name);
    const json_int_t value = json_integer_value(member);
    *count = value > UINT32_MAX ? UINT32_MAX : (uint32_t)value;
    return json_is_integer(member) && value >= 0;
}

bool text_buffer_read_position(const text_buffer *t, const json_t *position, size_t *offset) {
    text_position p;
    if (!read_count(position, "line", &p.line) ||
        !read_count(position, "character", &p.character)) {
        return false;
    }
    const cub_extent line = text_buffer_line(t, p.line);
    size_t at = line.start;
    for (; at < line.end && units_of(t->bytes[at], t->encoding) <= p.character; at++) {
        p.character -= units_of(t->bytes[at], t->encoding);
    }
    while (at > line.start && continues_character(t->bytes[at])) {
        at--;
    }
    *offset = at;
    return true;
}

bool text_buffer_read_range(const text_buffer *t, const json_t *range, cub_extent *extent) {
    return text_buffer_read_position(t, json_object_get(range, "start"), &extent->start) &&
           text_buffer_read_position(t, json_object_get(range, "end"), &extent->end) &&
           extent->start <= extent->end;
}
