// Translates between the parser's lines and columns, and bytes of the text as it was given.
//
// The parser reads a copy with no byte order mark, in which pasted characters are replaced or
// removed. Nothing is ever added, so a line of the copy can be aligned with the original by walking
// along both.
#pragma once

#include "base/arena.h"
#include "base/span.h"
#include "internal/document.h"

// A place in one line, and what follows it in each text.
typedef struct alignment {
    cub_text_position at;
    span given, as_read;
} alignment;

typedef struct text_map {
    arena *storage;
    span given, as_read;
    struct line_pair *lines; // NULL until first needed
    size_t line_count;
    alignment latest; // the next query goes on from here if it can
} text_map;

static inline text_map text_map_of(arena *storage, span given, span as_read) {
    return (text_map){storage, given, .as_read = as_read};
}

// If memory runs out, the arena knows, and these answer with the end of the text.
cub_extent text_map_extent(text_map *map, cub_text_range range);
cub_text_position text_map_position(text_map *map, size_t offset);

// For a range that counts the characters of `given` itself.
cub_extent text_extent(span given, cub_text_range range);
