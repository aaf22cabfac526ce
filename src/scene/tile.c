#include "scene/tile.h"

tile tile_plain(tile_kind kind) {
    tile t = {.kind = kind, .waits = 4 * CELL, .size = CELL};
    if (kind == TILE_ITEM) {
        t.attack =
            (attack){.damage = 15, .range = 64 * CELL, .reload = CELL / 3, .pellets = 1, .cost = 1};
    } else if (kind == TILE_ENEMY) {
        t.goods = (goods){.health = 30, .score = 100};
        t.attack = (attack){.damage = 10, .range = CELL, .reload = CELL, .windup = CELL * 2 / 5};
        t.temper =
            (temper){CELL * 3 / 2, .sight = 16 * CELL, .hearing = 12 * CELL, .flinch = CELL / 5};
    }
    return t;
}

bool tiles_have_held_item(const tile tiles[TILE_COUNT]) {
    for (size_t c = 0; c < TILE_COUNT; c++) {
        if (tiles[c].held) {
            return true;
        }
    }
    return false;
}

tile tile_default_weapon(void) {
    tile pistol = tile_plain(TILE_ITEM);
    pistol.held = true;
    pistol.goods = (goods){.ammo = 50, .weapon = {"pistol"}};
    return pistol;
}
