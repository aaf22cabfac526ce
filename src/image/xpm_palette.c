#include "image/xpm_palette.h"

#include <string.h>

#include "base/hash.h"

enum { MAX_DIRECT_KEY = 2 };

bool xpm_palette_create(xpm_palette *p, arena *scratch, uint32_t key_length, size_t max_keys) {
    *p = (xpm_palette){.key_length = key_length};
    if (key_length <= MAX_DIRECT_KEY) {
        p->slot_count = (size_t)1 << (8 * key_length);
    } else {
        for (p->slot_count = 2; p->slot_count <= max_keys + max_keys / 2 + 1;) {
            p->slot_count *= 2;
        }
        p->keys = arena_alloc_zeroed(scratch, p->slot_count, sizeof *p->keys);
        if (!p->keys) {
            return false;
        }
    }
    p->colors = arena_alloc(scratch, p->slot_count, sizeof(texel));
    if (!p->colors) {
        return false;
    }
    memset(p->colors, 0xFF, p->slot_count * sizeof(texel));
    return true;
}

void xpm_palette_release(const xpm_palette *p, arena *scratch) {
    arena_free(scratch, p->colors);
    arena_free(scratch, p->keys);
}

size_t xpm_palette_hashed_slot(const xpm_palette *p, const char *key) {
    const uint64_t hash = hash_span(HASH_START, (span){key, p->key_length});
    const size_t mask = p->slot_count - 1;
    // An odd stride visits every slot, and two keys that collide seldom share it.
    const size_t stride = (size_t)(hash >> 32) | 1;
    size_t slot = (size_t)hash & mask;
    while (p->keys[slot] && memcmp(p->keys[slot], key, p->key_length) != 0) {
        slot = (slot + stride) & mask;
    }
    return slot;
}

void xpm_palette_set(xpm_palette *p, const char *key, texel color) {
    const size_t slot = xpm_palette_slot(p, key, p->key_length);
    p->colors[slot] = color;
    if (p->keys) {
        p->keys[slot] = key;
    }
}
