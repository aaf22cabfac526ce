// The `reserved` members of the public structs must be zero, so that a later release can give them
// a meaning without changing what any working program does.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define RESERVED_IS_ZERO(options) is_all_zero((options)->reserved, sizeof(options)->reserved)

static inline bool is_all_zero(const void *bytes, size_t count) {
    const unsigned char *byte = bytes;
    unsigned char any = 0;
    for (size_t i = 0; i < count; i++) {
        any |= byte[i];
    }
    return any == 0;
}
