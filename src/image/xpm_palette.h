// The colour table of an XPM file: a map from a pixel's key to its colour.
#pragma once

#include "image/image.h"

// No file can give this texel: a transparent one has no colour.
#define XPM_NO_COLOR 0xFFFFFFFFu

// Keys of one or two bytes index `colors` themselves. For longer ones it is a hash table.
typedef struct xpm_palette {
    uint32_t key_length;
    texel *colors;
    const char **keys; // the key in each slot of a hash table
    size_t slot_count;
} xpm_palette;

// Room for `max_keys` keys. Release the palette even if this fails.
bool xpm_palette_create(xpm_palette *p, arena *scratch, uint32_t key_length, size_t max_keys);
void xpm_palette_release(const xpm_palette *p, arena *scratch);

// Replaces any colour that the key had. The key's bytes must outlive the palette.
void xpm_palette_set(xpm_palette *p, const char *key, texel color);

size_t xpm_palette_hashed_slot(const xpm_palette *p, const char *key);

// `key_length` is the palette's. A caller that passes it as a constant gets no branch.
static inline size_t xpm_palette_slot(const xpm_palette *p, const char *key, uint32_t key_length) {
    switch (key_length) {
    case 1:
        return (uint8_t)key[0];
    case 2:
        return (size_t)((uint8_t)key[0] | (uint8_t)key[1] << 8);
    default:
        return xpm_palette_hashed_slot(p, key);
    }
}

// XPM_NO_COLOR if the key has none.
static inline texel xpm_palette_get(const xpm_palette *p, const char *key) {
    return p->colors[xpm_palette_slot(p, key, p->key_length)];
}
