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
