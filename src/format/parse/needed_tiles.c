#include "format/parse/needed_tiles.h"

// Those on the map, what their enemies drop, and what the player starts with.
static void find_present(const loader *l, bool is_game, bool is_present[TILE_COUNT]) {
    const tile *tiles = l->scene->tiles;
    for (size_t c = 0; c < TILE_COUNT; c++) {
        is_present[c] = loader_may_have(l, c) || (is_game && tile_is_held(&tiles[c]));
    }
    for (size_t c = 0; c < TILE_COUNT; c++) {
        if (loader_may_have(l, c) && tiles[c].kind == TILE_ENEMY && tiles[c].enemy.drops) {
            is_present[tiles[c].enemy.drops] = true;
        }
    }
}

static bool is_same_name(const label *a, const label *b) {
    return label_is_set(a) && label_equals(a, b);
}

// The player has weapons and keys by name, and any item that gives the name may be the one shown.
static bool may_be_carried(const loader *l, const bool is_present[TILE_COUNT],
                           const pickup *gives) {
    if (l->setting.is_in_campaign) {
        return label_is_set(&gives->weapon) || label_is_set(&gives->key);
    }
    for (size_t c = 0; c < TILE_COUNT; c++) {
        const tile *t = &l->scene->tiles[c];
        if (is_present[c] && t->kind == TILE_ITEM &&
            (is_same_name(&gives->weapon, &t->item.gives.weapon) ||
             is_same_name(&gives->key, &t->item.gives.key))) {
            return true;
        }
    }
    // A game that declares no `held` item starts with the default pistol.
    const tile pistol = tile_default_weapon();
    return is_same_name(&gives->weapon, &pistol.item.gives.weapon);
}

void needed_tiles_find(const loader *l, bool is_needed[TILE_COUNT]) {
    const bool is_game = loader_has_game(l);
    bool is_present[TILE_COUNT];
    find_present(l, is_game, is_present);
    for (size_t c = 0; c < TILE_COUNT; c++) {
        const tile *t = &l->scene->tiles[c];
        is_needed[c] = is_present[c] || (is_game && t->kind == TILE_ITEM &&
                                         may_be_carried(l, is_present, &t->item.gives));
    }
}
