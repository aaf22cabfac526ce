#include "game/player/inventory.h"

#include "base/macros.h"
#include "game/events.h"
#include "game/items.h"

enum { MOST_SCORE = 999999999 };

const tile *inventory_weapon_named(const cub_scene *scene, const label *name) {
    for (size_t c = 0; c < TILE_COUNT && name->letters[0]; c++) {
        if (tile_is_weapon(&scene->tiles[c]) &&
            label_equals(&scene->tiles[c].item.gives.weapon, name)) {
            return &scene->tiles[c];
        }
    }
    return NULL;
}

void inventory_wield(cub_game *game, const label *name) {
    const tile *weapon = inventory_weapon_named(game->scene, name);
    if (weapon && weapon != game->hud.weapon) {
        game->inventory.wielded = *name;
        game->hud.weapon = weapon;
        game->hud.raise_age = 0;
        game->hud.shot_age = LONG_AGO;
    }
}

static uint32_t add_up_to(uint32_t *amount, uint32_t more, uint32_t most) {
    const uint32_t added = MIN(more, most - *amount);
    *amount += added;
    return added;
}

void inventory_add_score(cub_game *game, uint32_t score) {
    add_up_to(&game->inventory.score, score, MOST_SCORE);
}

static label add_name(label_set *set, const label *name) {
    return name->letters[0] && label_set_add(set, name) ? *name : (label){0};
}

// Returns the part of it that the player had room for, and did not have already.
static pickup give(cub_game *game, const pickup *g) {
    inventory *has = &game->inventory;
    return (pickup){
        .health = add_up_to(&has->health, g->health, MOST_HEALTH),
        .armour = add_up_to(&has->armour, g->armour, MOST_ARMOUR),
        .ammo = add_up_to(&has->ammo, g->ammo, MOST_AMMO),
        .score = add_up_to(&has->score, g->score, MOST_SCORE),
        .key = add_name(&has->keys, &g->key),
        .weapon = add_name(&has->weapons, &g->weapon),
    };
}

void inventory_equip(cub_game *game, bool is_first_level) {
    for (size_t c = 0; c < TILE_COUNT; c++) {
        const tile *t = &game->scene->tiles[c];
        if (tile_is_held(t)) {
            give(game, is_first_level
                           ? &t->item.gives
                           : &(pickup){.key = t->item.gives.key, .weapon = t->item.gives.weapon});
        }
    }
    // The one that was in hand, if this scene declares it, or else the latest that it does.
    const label_set *weapons = &game->inventory.weapons;
    inventory_wield(game, &game->inventory.wielded);
    for (uint32_t i = weapons->count; i > 0 && !game->hud.weapon; i--) {
        inventory_wield(game, &weapons->items[i - 1]);
    }
    game->hud.raise_age = LONG_AGO;
}

static void take(cub_game *game, uint32_t index) {
    const tile *t = items_get(game, index).tile;
    game->items.is_taken[index] = true;
    game->hud.gained = give(game, &t->item.gives);
    inventory_wield(game, &game->hud.gained.weapon);
    events_sound(game, t->sound, game->player.now.at);
    events_message(game, MESSAGE_TAKEN, t);
}

// What was dropped may lie at the very edge of its cell, so touching it will do too.
static bool can_take_dropped(const cub_game *game, uint32_t index) {
    const vec2 at = game->player.now.at;
    const item it = items_get(game, index);
    return it.tile && (cell_equals(vec2_cell(it.at), vec2_cell(at)) ||
                       vec2_is_within(it.at, at, 2 * (fixed)BODY_RADIUS));
}

static bool can_take_any_dropped(const cub_game *game) {
    const cell_list *dead = &game->enemy_pool.dead_cells;
    const cell_box near = vec2_box(game->player.now.at, CELL);
    for (uint32_t i = cell_list_next_in(dead, near, 0); i < dead->count;
         i = cell_list_next_in(dead, near, i + 1)) {
        uint32_t index;
        if (items_dropped_by(game, game->enemy_pool.dead[i], &index) &&
            can_take_dropped(game, index)) {
            return true;
        }
    }
    return false;
}

void inventory_collect(cub_game *game) {
    const cell here = vec2_cell(game->player.now.at);
    const cell_list *placed = &game->scene->items;
    if (scene_tile(game->scene, here.x, here.y)->kind == TILE_ITEM) {
        const uint32_t index = cell_list_find(placed, here.x, here.y);
        if (!game->items.is_taken[index]) {
            game->tally.items.found++;
            take(game, index);
        }
    }
    if (!can_take_any_dropped(game)) {
        return;
    }
    // They are taken in the order they fell, which decides the order of keys and weapons.
    for (uint32_t i = placed->count; i < game->items.count; i++) {
        if (can_take_dropped(game, i)) {
            take(game, i);
        }
    }
}

// Armour takes half of each blow, while it lasts.
void inventory_take_damage(cub_game *game, uint32_t damage, vec2 from) {
    inventory *has = &game->inventory;
    if (damage == 0 || game->hud.progress != PROGRESS_PLAYING) {
        return;
    }
    const uint32_t absorbed = MIN(damage / 2, has->armour);
    has->armour -= absorbed;
    has->health -= MIN(damage - absorbed, has->health);
    game->hud.hurt_age = 0;
    game->hud.hurt_from = vec2_bearing(vec2_subtract(from, game->player.now.at));
    events_occasion(game, has->health > 0 ? OCCASION_HURT : OCCASION_DEATH);
    if (has->health == 0) {
        game->hud.progress = PROGRESS_DEAD;
        game->hud.progress_age = 0;
    }
}
