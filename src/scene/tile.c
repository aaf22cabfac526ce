#include "scene/tile.h"

typedef struct kind_def {
    const char *name;
    tile defaults;
} kind_def;

#define OBJECT .is_walkable = true, .is_object = true
#define GAME_PART OBJECT, .is_game_part = true

// clang-format off
static const kind_def kinds[TILE_KIND_COUNT] = {
    [TILE_WALL] = {.name = "wall"},
    [TILE_FLOOR] = {"floor", {.is_walkable = true, .platform = {.speed = CELL, .wait = 2 * CELL}}},
    [TILE_DOOR] = {"door", {OBJECT, .door.wait = 4 * CELL}},
    [TILE_SPRITE] = {"sprite", {OBJECT}},
    [TILE_ITEM] = {"item", {GAME_PART, .item.weapon = {
        .attack = {.damage = 15, .range = 64 * CELL, .reload = CELL / 3},
        .pellets = 1, .cost = 1}}},
    [TILE_ENEMY] = {"enemy", {GAME_PART, .enemy = {
        .health = 30, .score = 100,
        .speed = CELL * 3 / 2, .sight = 16 * CELL, .hearing = 12 * CELL,
        .attack = {.damage = 10, .range = CELL, .reload = CELL},
        .windup = CELL * 2 / 5, .flinch = CELL / 5}}},
    [TILE_EXIT] = {"exit", {GAME_PART}},
    [TILE_SWITCH] = {.name = "switch"},
    [TILE_PORTAL] = {.name = "portal"},
    [TILE_WINDOW] = {"window", {OBJECT, .solid = true}},
};
// clang-format on

tile tile_plain(tile_kind kind) {
    tile t = kinds[kind].defaults;
    t.kind = kind;
    t.size = CELL;
    return t;
}

const char *tile_kind_name(tile_kind kind) {
    return kinds[kind].name;
}

bool tiles_have_held_item(const tile tiles[TILE_COUNT]) {
    for (size_t c = 0; c < TILE_COUNT; c++) {
        if (tile_is_held(&tiles[c])) {
            return true;
        }
    }
    return false;
}

tile tile_default_weapon(void) {
    tile pistol = tile_plain(TILE_ITEM);
    pistol.item.held = true;
    pistol.item.gives = (pickup){.ammo = 50, .weapon = {"pistol"}};
    return pistol;
}
