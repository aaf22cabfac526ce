// The name of a key or a weapon. It is kept by value, because it outlives its scene when the player
// takes it to the next level.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// All zeros is no name.
typedef struct label {
    char letters[24];
} label;

static inline bool label_is_set(const label *name) {
    return name->letters[0] != '\0';
}

static inline bool label_equals(const label *a, const label *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

// In the order they were added. The owner allocates room for every name that it may get.
typedef struct label_set {
    label *items;
    uint32_t count;
} label_set;

bool label_set_has(const label_set *set, const label *name);
// False if the set has it already.
bool label_set_add(label_set *set, const label *name);
