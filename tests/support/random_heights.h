// Random scenes with heights and mechanisms. Each is valid, though it may draw warnings, and its
// exit need not be within reach.
#pragma once

#include "support/memory_fs.h"
#include "support/random.h"

enum { RANDOM_HEIGHTS_MIN_SIDE = 7, RANDOM_HEIGHTS_MAX_SIDE = 24 };

// What a scene may have besides walls and floor, and the characters that stand for it.
typedef enum random_feature {
    WITH_LAYERS = 1 << 0,      // FLOORS and CEILINGS
    WITH_SKY = 1 << 1,         // over 0 and most other tiles, but , and ; have roofs
    WITH_DOORS = 1 << 2,       // a slides, b rises, c splits, d is bars
    WITH_SECRETS = 1 << 3,     // e slides, f rises
    WITH_WINDOWS = 1 << 4,     // w
    WITH_LIFTS = 1 << 5,       // l, and L which starts raised
    WITH_CHANNELS = 1 << 6,    // switch s opens door G; floor p moves lift R, or opens door H
    WITH_PORTALS = 1 << 7,     // P, and Q with an image over it
    WITH_MIRRORS = 1 << 8,     // m, and M with an image over it
    WITH_TELEPORTERS = 1 << 9, // T
    WITH_SPRITES = 1 << 10,    // t, and u which is large and glows
    WITH_LAMPS = 1 << 11,      // *
    WITH_FOG = 1 << 12,
    WITH_ITEMS = 1 << 13,   // i
    WITH_ENEMIES = 1 << 14, // g walks, h flies
    WITH_KEYS = 1 << 15,    // item k opens door K
    WITH_EXIT = 1 << 16,    // X
    WITH_EVERYTHING = (1 << 17) - 1,
} random_feature;

typedef struct random_heights {
    char text[4096]; // the `rest` of memory_fs_put_scene or memory_fs_load
} random_heights;

// The map is `side` cells each way. `features` is a set of random_feature.
random_heights random_heights_text(rng *r, uint32_t features, int side);

// Writes the images that any such scene needs. They are random too.
void random_heights_put_images(memory_fs *d, rng *r);

// Both of those, and then loads it. Release it with cub_scene_destroy.
cub_scene *random_heights_load(rng *r, uint32_t features, int side);
