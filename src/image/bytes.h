// Integers as binary files store them.
#pragma once

#include "base/span.h"

// These read `count` bytes, at most four, from `offset`. They give 0 if `s` ends too soon.

static inline uint32_t bytes_big_endian(span s, size_t offset, size_t count) {
    uint32_t value = 0;
    for (size_t i = 0; offset <= s.length && count <= s.length - offset && i < count; i++) {
        value = value << 8 | (uint8_t)s.start[offset + i];
    }
    return value;
}

static inline uint32_t bytes_little_endian(span s, size_t offset, size_t count) {
    uint32_t value = 0;
    for (size_t i = 0; offset <= s.length && count <= s.length - offset && i < count; i++) {
        value |= (uint32_t)(uint8_t)s.start[offset + i] << 8 * i;
    }
    return value;
}

static inline uint32_t bytes_at(span s, size_t offset) {
    return offset < s.length ? (uint8_t)s.start[offset] : 0;
}

static inline void bytes_store_little_endian(uint8_t *bytes, uint32_t value) {
    for (int i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}
