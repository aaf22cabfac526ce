#include "game/hash_v1.h"

#include "base/hash.h"
#include "base/macros.h"
#include "game/enemies/ai.h"

// A hash of demo version 1 covers this many keys, and counts this many weapons.
enum { HASHED_NAMES = 32 };

static uint64_t hash_all(uint64_t hash, const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash = hash_number(hash, (uint64_t)numbers[i]);
    }
    return hash;
}

#define HASH(hash, ...)                                                                            \
    hash_all(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

static uint64_t hash_v1_label(uint64_t hash, const label *name) {
    return hash_span(hash, span_of(name->letters));
}

// Version 1 hashes the same fields for every kind, with zeros for those that a kind lacks.
static uint64_t hash_v1_traits(uint64_t hash, const tile *t) {
    static const int64_t kind_numbers[TILE_KIND_COUNT] = {
        [TILE_DOOR] = 4, [TILE_ITEM] = 6, [TILE_ENEMY] = 7, [TILE_EXIT] = 8};
    const item_def item = t->kind == TILE_ITEM ? t->item : (item_def){0};
    const enemy_def e = t->kind == TILE_ENEMY ? t->enemy : (enemy_def){0};
    const exit_def exit = t->kind == TILE_EXIT ? t->exit : (exit_def){0};
    const pickup *g = &item.gives;
    const attack_def *a = t->kind == TILE_ENEMY ? &e.attack : &item.weapon.attack;

    hash = hash_v1_label(hash, t->kind == TILE_DOOR ? &t->door.key : &g->key);
    hash = hash_v1_label(hash, &g->weapon);
    hash = HASH(hash, g->health + e.health, g->armour, g->ammo, g->score + e.score, item.held,
                exit.leaves_keys, !exit.next);
    hash = HASH(hash, a->damage, a->range, a->reload, item.weapon.pellets, item.weapon.spread,
                item.weapon.cost, e.windup, e.missile_speed);
    return HASH(hash, kind_numbers[t->kind], e.speed, e.sight, e.hearing, e.flinch, e.drops,
                t->kind == TILE_ENEMY ? t->size : 0);
}

static uint64_t hash_v1_tile(const tile *t) {
    uint64_t hash = HASH(HASH_START, !tile_is_walkable(t), t->solid);
    hash = t->kind == TILE_DOOR ? HASH(hash, t->door.wait, t->secret) : hash;
    return tile_makes_a_game(t) ? hash_v1_traits(hash, t) : hash;
}

uint64_t hash_v1_scene(const cub_scene *scene) {
    uint64_t tiles[TILE_COUNT];
    for (size_t c = 0; c < TILE_COUNT; c++) {
        tiles[c] = hash_v1_tile(&scene->tiles[c]);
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
static uint64_t hash_v1_doors(uint64_t hash, const cub_game *game) {
    for (uint32_t i = 0; i < game->scene->doors.count; i++) {
        const door *d = &game->doors[i];
        if (d->wants_open || game->door_openings[i].now > 0) {
            hash = HASH(hash, i, game->door_openings[i].now, d->wants_open, d->ticks_left);
        }
    }
    return hash;
}

static uint64_t hash_v1_inventory(uint64_t hash, const cub_game *game) {
    const inventory_state *has = &game->state->inventory;
    for (uint32_t i = 0; i < MIN(has->key_count, HASHED_NAMES); i++) {
        hash = hash_v1_label(hash, &game->keys[i]);
    }
    hash = hash_v1_label(hash, &has->wielded);
    return HASH(hash, has->health, has->armour, has->ammo, has->score,
                MIN(has->weapon_count, HASHED_NAMES));
}

static uint64_t hash_v1_play(uint64_t hash, const cub_game *game) {
    hash = HASH(hash, game->state->level, game->state->phase, game->state->reloading,
                (int64_t)game->state->rng_state);
    for (uint32_t i = 0; i < game->scene->enemies.count; i++) {
        const enemy *e = &game->enemies[i];
        hash = HASH(hash, e->at.x, e->at.y, e->health, e->ai_state, enemy_ai_state_age(game, e),
                    e->reloading);
    }
    for (uint32_t i = 0; i < game->state->item_count; i++) {
        hash = hash_byte(hash, !game->is_taken[i]);
    }
    for (uint32_t i = 0; i < game->layout.lengths[PART_MISSILES]; i++) {
        const missile *m = &game->missiles[i];
        hash = m->shooter ? HASH(hash, m->at.x, m->at.y) : hash;
    }
    return hash_v1_inventory(hash, game);
}

uint64_t hash_v1_game(const cub_game *game) {
    const player *p = &game->state->player;
    const uint64_t hash = HASH(HASH_START, (int64_t)game->state->tick, game->state->held,
                               game->state->use_is_spent, p->now.at.x, p->now.at.y, p->now.heading,
                               p->now.pitch, p->height, p->altitude, p->climb);
    return hash_v1_doors(game->scene->is_game ? hash_v1_play(hash, game) : hash, game);
}
