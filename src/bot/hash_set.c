#include "bot/hash_set.h"

static uint64_t *find_slot(const hash_set *set, uint64_t hash) {
    size_t i = (size_t)(hash >> 32) % set->capacity;
    while (set->slots[i] != 0 && set->slots[i] != hash) {
        i = (i + 1) % set->capacity;
    }
    return &set->slots[i];
}

static bool grow(hash_set *set, arena *storage) {
    hash_set larger = {NULL, set->count, 2 * set->capacity + 61};
    larger.slots = arena_alloc_zeroed(storage, larger.capacity, sizeof *larger.slots);
    if (!larger.slots) {
        return false;
    }
    for (size_t i = 0; i < set->capacity; i++) {
        if (set->slots[i] != 0) {
            *find_slot(&larger, set->slots[i]) = set->slots[i];
        }
    }
    arena_free(storage, set->slots);
    *set = larger;
    return true;
}

bool hash_set_has(const hash_set *set, uint64_t hash) {
    return set->count > 0 && *find_slot(set, hash | 1) != 0;
}

bool hash_set_add(hash_set *set, arena *storage, uint64_t hash) {
    if (2 * set->count >= set->capacity && !grow(set, storage)) {
        return false;
    }
    uint64_t *slot = find_slot(set, hash | 1);
    const bool is_new = *slot == 0;
    *slot = hash | 1;
    set->count += is_new;
    return is_new;
}
