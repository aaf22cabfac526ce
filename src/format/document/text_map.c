#include "format/document/text_map.h"

#include <string.h>

#include "base/lines.h"
#include "base/lookalike.h"
#include "base/utf8.h"
#include "format/parse/encoding.h"

// Offsets are half the size of spans, and a text may be nothing but line ends.
typedef struct line_pair {
    uint32_t given_start, given_length, read_start, read_length;
} line_pair;

static lines lines_after_bom(span whole) {
    encoding_take_bom(&whole);
    return lines_of(whole);
}

static void index_lines(text_map *map) {
    if (map->lines) {
        return;
    }
    lines given = lines_after_bom(map->given);
    lines as_read = lines_after_bom(map->as_read);
    size_t capacity = 0;
    for (line each; lines_next(&given, &each);) {
        line read = {{map->as_read.start, 0}, 0};
        lines_next(&as_read, &read);
        line_pair *grown =
            arena_grow(map->storage, map->lines, &capacity, map->line_count + 1, sizeof *grown);
        if (!grown) {
            return;
        }
        map->lines = grown;
        map->lines[map->line_count++] = (line_pair){
            (uint32_t)(each.text.start - map->given.start), (uint32_t)each.text.length,
            (uint32_t)(read.text.start - map->as_read.start), (uint32_t)read.text.length};
    }
}

static alignment start_of_line(const text_map *map, uint32_t number) {
    if (number == 0 || number > map->line_count) {
        return (alignment){{number, 1}, {span_end(map->given), 0}, span_of("")};
    }
    const line_pair *l = &map->lines[number - 1];
    return (alignment){{number, 1},
                       {map->given.start + l->given_start, l->given_length},
                       {map->as_read.start + l->read_start, l->read_length}};
}

// Whether the first character of `as_read` may have come from that of `given`.
static bool stands_for(span given, span as_read) {
    const span original = utf8_take(&given);
    const span read = utf8_take(&as_read);
    if (original.length == read.length && memcmp(original.start, read.start, read.length) == 0) {
        return true;
    }
    const char plain = lookalike_of(original).plain;
    return read.length == 1 && (plain == *read.start || (plain == '\'' && *read.start == '"'));
}

static void skip_removed(alignment *a) {
    while (a->given.length > 0 && a->as_read.length > 0 && !stands_for(a->given, a->as_read)) {
        utf8_take(&a->given);
    }
}

static void step(alignment *a) {
    skip_removed(a);
    utf8_take(&a->given);
    utf8_take(&a->as_read);
    a->at.column++;
}

static void advance(alignment *a, uint32_t column) {
    while (a->at.column < column && a->as_read.length > 0) {
        step(a);
    }
}

static alignment seek(text_map *map, cub_text_position to) {
    const cub_text_position from = map->latest.at;
    if (from.line == 0 || from.line != to.line || from.column > to.column) {
        map->latest = start_of_line(map, to.line);
    }
    advance(&map->latest, to.column);
    return map->latest;
}

// Removed characters at either end stay outside the extent.
cub_extent text_map_extent(text_map *map, cub_text_range range) {
    index_lines(map);
    alignment first = seek(map, range.start);
    skip_removed(&first);
    const size_t start = (size_t)(first.given.start - map->given.start);
    const size_t end = (size_t)(seek(map, range.end).given.start - map->given.start);
    return (cub_extent){start, MAX(start, end)};
}

cub_text_position text_map_position(text_map *map, size_t offset) {
    index_lines(map);
    size_t low = 0;
    for (size_t high = map->line_count; low + 1 < high;) {
        const size_t middle = low + (high - low) / 2;
        *(map->lines[middle].given_start <= offset ? &low : &high) = middle;
    }
    alignment a = start_of_line(map, (uint32_t)low + 1);
    if (offset > (size_t)(span_end(a.given) - map->given.start)) {
        return (cub_text_position){a.at.line + 1, 1}; // after the last line end
    }
    for (alignment next = a; next.as_read.length > 0; a = next) {
        step(&next);
        if ((size_t)(next.given.start - map->given.start) > offset) {
            break;
        }
    }
    return a.at;
}

static size_t offset_of(span given, cub_text_position at) {
    lines cursor = lines_after_bom(given);
    for (line each; lines_next(&cursor, &each);) {
        if (each.number == at.line) {
            alignment a = {{at.line, 1}, each.text, each.text};
            advance(&a, at.column);
            return (size_t)(a.given.start - given.start);
        }
    }
    return given.length;
}

cub_extent text_extent(span given, cub_text_range range) {
    return (cub_extent){offset_of(given, range.start), offset_of(given, range.end)};
}
