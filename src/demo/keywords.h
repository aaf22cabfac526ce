// The words of a demo. Whatever reads or writes one takes them from here.
#pragma once

#include "cub3d_internal.h"
#include "format/signatures.h"

enum { DEMO_VERSION = 2 };

// What a line may begin with, other than a count. The levels are in the order of `cub_level`.
typedef enum keyword {
    KEYWORD_ALLOW,
    KEYWORD_WARN,
    KEYWORD_DENY,
    KEYWORD_RULES,
    KEYWORD_DIFFICULTY,
    KEYWORD_GUESS,
    KEYWORD_LEGEND,
    KEYWORD_FROM,
    KEYWORD_SCENE,
    KEYWORD_SCENE_HASH,
    KEYWORD_HASH,
    KEYWORD_COUNT
} keyword;

extern const char *const keyword_names[KEYWORD_COUNT];

// A button, such as `forward`, or an axis, such as `turn=1.5`.
typedef struct input_word {
    const char *name;
    uint32_t button; // 0 for an axis
    int32_t most;    // an axis runs from -most to most
    size_t offset;   // of the axis in a cub_input
} input_word;

// NULL after the last.
const input_word *input_word_at(size_t index);

// Whether a line of a demo can spell this input.
bool input_has_words(cub_input input);

static inline int32_t *input_axis(cub_input *input, const input_word *word) {
    return (int32_t *)(void *)((char *)input + word->offset);
}
