#include "game/hash.h"

#include "base/hash.h"
#include "base/macros.h"
#include "base/path.h"
#include "game/fields.h"

// Both steps can be undone, so a change to any one number always changes the result.
static uint64_t mix(uint64_t hash, uint64_t number) {
    hash = (hash ^ number) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

static uint64_t mix_all(uint64_t hash, const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash = mix(hash, (uint64_t)numbers[i]);
    }
    return hash;
}

#define MIX(hash, ...)                                                                             \
    mix_all(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

// ---- Scenes -------------------------------------------------------------------------------------

static uint64_t mix_text(uint64_t hash, span s) {
    return mix(hash, hash_span(HASH_START, s));
}

static uint64_t mix_attack(uint64_t hash, const attack_def *a) {
    return MIX(hash, a->damage, a->range, a->reload);
}

// The state holds the characters of items, enemies, exits and locked doors, so those count too.
static uint64_t mix_item(uint64_t hash, const cub_scene *scene, uint8_t character) {
    const item_def *it = &scene->tiles[character].item;
    const pickup *gives = &it->gives;
    hash = MIX(hash, 'I', character, it->held, gives->health, gives->armour, gives->ammo,
               gives->score, it->weapon.pellets, it->weapon.spread, it->weapon.cost);
    hash = mix_text(hash, span_of(gives->key.letters));
    hash = mix_text(hash, span_of(gives->weapon.letters));
    return mix_attack(hash, &it->weapon.attack);
}

// Its size decides how easy it is to hit.
static uint64_t mix_enemy(uint64_t hash, const cub_scene *scene, uint8_t character) {
    const tile *t = &scene->tiles[character];
    const enemy_def *e = &t->enemy;
    hash = MIX(hash, 'E', character, t->size, e->health, e->score, e->speed, e->sight, e->hearing,
               e->windup, e->flinch, e->missile_speed);
    hash = mix_attack(hash, &e->attack);
    hash = e->push > 0 ? MIX(hash, 'P', e->push) : hash;
    return e->drops ? mix_item(hash, scene, e->drops) : hash;
}

static uint64_t hash_kind(const cub_scene *scene, uint8_t character) {
    const tile *t = &scene->tiles[character];
    const uint64_t hash = MIX(HASH_START, tile_is_walkable(t), t->solid);
    switch (t->kind) {
    case TILE_DOOR:
        return mix_text(MIX(hash, 'D', tile_is_locked(t) ? character : 0, t->secret, t->door.opens,
                            t->door.wait),
                        span_of(t->door.key.letters));
    case TILE_ITEM:
        return mix_item(hash, scene, character);
    case TILE_ENEMY:
        return mix_enemy(hash, scene, character);
    case TILE_EXIT:
        // The folders in its path depend on where the program was started.
        return mix_text(MIX(hash, 'X', character, t->exit.leaves_keys),
                        path_name(span_of(t->exit.next ? t->exit.next : "")));
    default:
        return hash;
    }
}

static bool has_mechanism(const tile *t) {
    return t->kind == TILE_SWITCH || t->kind == TILE_PORTAL || t->kind == TILE_WINDOW || t->bars ||
           t->says || tile_is_lift(t) || tile_is_harmful(t) || label_is_set(&t->sends) ||
           label_is_set(&t->receives) || label_is_set(&t->pair);
}

// The state holds the character of a tile that says something, but its words are only looks.
static uint64_t mix_mechanism(uint64_t hash, const tile *t, uint8_t character) {
    hash = MIX(hash, 'M', t->kind == TILE_SWITCH, t->kind == TILE_PORTAL, t->kind == TILE_WINDOW,
               t->bars, t->says ? character : 0);
    hash = mix_text(hash, span_of(t->sends.letters));
    hash = mix_text(hash, span_of(t->receives.letters));
    hash = mix_text(hash, span_of(t->pair.letters));
    const platform_def *p = &t->platform;
    hash = tile_is_harmful(t) ? MIX(hash, 'H', p->damage) : hash;
    // Its character decides which cells are one lift.
    return tile_is_lift(t) ? MIX(hash, 'L', character, p->rises, p->speed, p->wait, p->is_raised)
                           : hash;
}

// How high an item or an enemy is drawn is only looks in a flat scene, unless enemies that fly
// have paths of their own.
static uint64_t hash_tile(const cub_scene *scene, uint8_t character) {
    const tile *t = &scene->tiles[character];
    uint64_t hash = hash_kind(scene, character);
    hash = has_mechanism(t) ? mix_mechanism(hash, t, character) : hash;
    if (scene->heights && (t->kind == TILE_ITEM || t->kind == TILE_ENEMY)) {
        hash = mix(hash, (uint64_t)t->lift);
    }
    const bool has_own_paths =
        tile_flies(t) && (scene->has_harmful_floor || scene->mechanisms.teleporters.count > 0);
    return has_own_paths ? mix(hash, 'F') : hash;
}

static uint64_t mix_heights(uint64_t hash, const cub_scene *scene) {
    for (int32_t y = 0; y < scene->grid.height; y++) {
        for (int32_t x = 0; x < scene->grid.width; x++) {
            const cell_heights h = scene_heights(scene, (cell){x, y});
            hash = MIX(hash, h.floor, h.ceiling, h.top, scene_tile(scene, x, y)->kind == TILE_VOID);
        }
    }
    return hash;
}

uint64_t hash_scene(const cub_scene *scene) {
    const grid *g = &scene->grid;
    const pose spawn = scene->spawn;
    uint64_t hash =
        MIX(HASH_START, scene->is_game, g->width, g->height, spawn.x, spawn.y, spawn.heading);
    uint64_t tiles[TILE_COUNT];
    for (size_t c = 0; c < TILE_COUNT; c++) {
        tiles[c] = hash_tile(scene, (uint8_t)c);
        // The map need not have the item that an enemy drops.
        const uint8_t drops = scene->tiles[c].kind == TILE_ENEMY ? scene->tiles[c].enemy.drops : 0;
        if (drops && (scene->heights || has_mechanism(&scene->tiles[drops]))) {
            tiles[c] = mix(tiles[c], hash_tile(scene, drops));
        }
        // These matter even if the map does not have them.
        if (tile_is_held(&scene->tiles[c]) || tile_is_weapon(&scene->tiles[c])) {
            hash = mix(hash, tiles[c]);
        }
    }
    for (int32_t y = 0; y < g->height; y++) {
        for (int32_t x = 0; x < g->width; x++) {
            hash = mix(hash, tiles[grid_at(g, x, y)]);
        }
    }
    return scene->heights ? mix_heights(hash, scene) : hash;
}

// ---- Games --------------------------------------------------------------------------------------

// Each value goes in with its address: the part, the record, and its position in the record.
static uint64_t mix_record(uint64_t hash, const cub_game *game, part p, uint32_t index) {
    const record_type *type = &record_types[p];
    const void *record = record_at(game, p, index);
    uint64_t address = (uint64_t)p << 48 | (uint64_t)index << 16;
    for (const field *f = type->fields; f < type->fields + type->field_count; f++) {
        for (size_t element = 0; element < f->count; element++, address++) {
            const int64_t value = field_get(f, record, element);
            hash = value ? mix(mix(hash, address), (uint64_t)value) : hash;
        }
    }
    return hash;
}

uint64_t hash_game(const cub_game *game) {
    uint64_t hash = HASH_START;
    for (part p = 0; p < HASHED_PARTS; p++) {
        for (uint32_t i = record_next_used(game, p, 0); i < game->layout.lengths[p];
             i = record_next_used(game, p, i + 1)) {
            hash = mix_record(hash, game, p, i);
        }
    }
    return hash;
}
