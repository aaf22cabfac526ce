#include "sim/digest.h"

#include "base/hash.h"
#include "base/macros.h"

static uint64_t hash_all(uint64_t hash, const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash = hash_number(hash, (uint64_t)numbers[i]);
    }
    return hash;
}

#define HASH(hash, ...)                                                                            \
    hash_all(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

static uint64_t digest_tile(const tile *t) {
    const uint64_t hash = HASH(HASH_START, !tile_is_walkable(t), t->solid);
    return t->kind == TILE_DOOR ? HASH(hash, t->waits, t->secret) : hash;
}

uint64_t digest_scene(const cub_scene *scene) {
    uint64_t tiles[TILE_COUNT];
    for (size_t c = 0; c < TILE_COUNT; c++) {
        tiles[c] = digest_tile(&scene->tiles[c]);
    }
    const grid *g = &scene->grid;
    const pose spawn = scene->spawn;
    uint64_t hash = HASH(HASH_START, g->width, g->height, spawn.x, spawn.y, spawn.heading);
    for (int32_t y = 0; y < g->height; y++) {
        for (int32_t x = 0; x < g->width; x++) {
            hash = hash_byte(hash + tiles[grid_at(g, x, y)], 0);
        }
    }
    return hash;
}

// A door that has never moved adds nothing.
static uint64_t digest_doors(uint64_t hash, const doors *all) {
    for (uint32_t i = 0; i < all->scene->doors.count; i++) {
        const door *d = &all->states[i];
        if (d->wants_open || all->openings[i].now > 0) {
            hash = HASH(hash, i, all->openings[i].now, d->wants_open, d->ticks_left);
        }
    }
    return hash;
}

uint64_t digest_game(const cub_game *game) {
    const player *p = &game->player;
    const uint64_t hash =
        HASH(HASH_START, (int64_t)game->tick, game->held, game->use_is_spent, p->now.at.x,
             p->now.at.y, p->now.heading, p->now.pitch, p->height, p->altitude, p->climb);
    return digest_doors(hash, &game->doors);
}
