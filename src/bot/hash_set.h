// A set of 64-bit hashes, with open addressing.
#pragma once

#include "base/arena.h"

// All zeros is an empty one.
typedef struct hash_set {
    uint64_t *slots; // 0 where there is none
    size_t count, capacity;
} hash_set;

bool hash_set_has(const hash_set *set, uint64_t hash);
// False if the set has it already, or memory runs out.
bool hash_set_add(hash_set *set, arena *storage, uint64_t hash);
