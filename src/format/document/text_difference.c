#include "format/document/text_difference.h"

#include "base/lines.h"
#include "base/utf8.h"
#include "format/parse/encoding.h"

static bool can_split_at(span s, size_t offset) {
    if (offset == 0 || offset == s.length) {
        return true;
    }
    const bool continues_character = ((uint8_t)s.start[offset] & 0xC0) == 0x80;
    const bool continues_line_end =
        s.start[offset - 1] == '\r' && (s.start[offset] == '\n' || s.start[offset] == '\r');
    return !continues_character && !continues_line_end;
}

static cub_text_position position_at(span whole, size_t offset) {
    span before = {whole.start, offset};
    encoding_take_bom(&before);
    lines cursor = lines_of(before);
    line last = {before, 1};
    while (lines_next(&cursor, &last)) {
    }
    return span_end(last.text) < span_end(before)
               ? (cub_text_position){last.number + 1, 1}
               : (cub_text_position){last.number, 1 + (uint32_t)utf8_length(last.text)};
}

cub_fix text_difference(span before, text *after) {
    const span other = text_span(after);
    const size_t shorter = MIN(before.length, other.length);
    size_t prefix = 0;
    while (prefix < shorter && before.start[prefix] == other.start[prefix]) {
        prefix++;
    }
    while (!can_split_at(before, prefix)) {
        prefix--;
    }
    size_t suffix = 0;
    while (prefix + suffix < shorter &&
           before.start[before.length - 1 - suffix] == other.start[other.length - 1 - suffix]) {
        suffix++;
    }
    while (!can_split_at(before, before.length - suffix)) {
        suffix--;
    }
    const size_t end = before.length - suffix;
    text_cut(after, other.length - suffix);
    return (cub_fix){prefix,
                     end - prefix,
                     {position_at(before, prefix), position_at(before, end)},
                     text_string(after) + prefix};
}
