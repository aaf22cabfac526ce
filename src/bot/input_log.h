// The inputs of consecutive ticks. Going back to a checkpoint is a matter of lowering the count.
#pragma once

#include <string.h>

#include "base/arena.h"

typedef struct input_log {
    arena *storage; // it knows if memory has run out
    cub_input *inputs;
    size_t count, capacity;
} input_log;

static inline void input_log_append(input_log *log, const cub_input *inputs, size_t count) {
    cub_input *grown = count == 0 ? NULL
                                  : arena_grow(log->storage, log->inputs, &log->capacity,
                                               log->count + count, sizeof *inputs);
    if (grown) {
        log->inputs = grown;
        memcpy(grown + log->count, inputs, count * sizeof *inputs);
        log->count += count;
    }
}
