// The list of every field in the block. It drives the hash, the writing and reading of saves, and
// the check of their ranges, so none of those can miss a field. A test shows that it covers every
// byte.
#pragma once

#include "game/state.h"

// One integer, or an array of `count`. Each is from `least` to `most`, and is signed if that range
// has negative numbers.
typedef struct field {
    uint16_t offset, size, count;
    int64_t least, most;
} field;

// A part of the block is an array of records.
typedef struct record_type {
    const char *name; // as a save spells it
    size_t size;
    const field *fields;
    size_t field_count;
} record_type;

extern const record_type record_types[PART_COUNT];

int64_t field_get(const field *f, const void *record, size_t element);
// The value must be in the field's range.
void field_set(const field *f, void *record, size_t element, int64_t value);

static inline void *record_at(const cub_game *game, part p, size_t index) {
    return (char *)game->state + game->layout.offsets[p] + index * record_types[p].size;
}

// The first index from `from` on whose record is not all zeros, or else the part's length. Most
// of a block is zeros, and neither hashes nor saves spend anything on those.
uint32_t record_next_used(const cub_game *game, part p, uint32_t from);
