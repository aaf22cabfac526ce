// 64-bit FNV-1a: small, and the same on every machine.
#pragma once

#include "base/span.h"

#define HASH_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t hash_byte(uint64_t hash, uint8_t byte) {
    return (hash ^ byte) * UINT64_C(0x100000001B3);
}

static inline uint64_t hash_span(uint64_t hash, span s) {
    for (size_t i = 0; i < s.length; i++) {
        hash = hash_byte(hash, (uint8_t)s.start[i]);
    }
    return hash;
}

static inline uint64_t hash_number(uint64_t hash, uint64_t number) {
    for (int shift = 0; shift < 64; shift += 8) {
        hash = hash_byte(hash, (uint8_t)(number >> shift));
    }
    return hash;
}
