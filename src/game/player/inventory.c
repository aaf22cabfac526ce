#include "game/player/inventory.h"

#include "base/macros.h"
#include "game/events.h"
#include "game/item_list.h"
#include "game/mechanisms/channels.h"
#include "game/player/shove.h"

// The rest becomes zeros, so that names which the player has lost are in no hash and no save.
static void set_names(label *names, uint32_t room, const label *from, uint32_t count) {
    memmove(names, from, count * sizeof *names);
    memset(names + count, 0, (room - count) * sizeof *names);
}

void inventory_set(cub_game *game, const inventory_state *to, const cub_game *owner) {
    const uint32_t room = game->layout.lengths[PART_KEYS];
    set_names(game->keys, room, owner->keys, to->key_count);
    set_names(game->weapons, room, owner->weapons, to->weapon_count);
    game->state->inventory = *to;
}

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
    if (weapon && game_character(game, weapon) != game->state->weapon) {
        game->state->inventory.wielded = *name;
        game->state->weapon = game_character(game, weapon);
        game->state->raise_age = 0;
        game->state->shot_age = LONG_AGO;
    }
}

static uint32_t add_up_to(uint32_t *amount, uint32_t more, uint32_t most) {
    const uint32_t added = MIN(more, most - *amount);
    *amount += added;
    return added;
}

void inventory_add_score(cub_game *game, uint32_t score) {
    add_up_to(&game->state->inventory.score, score, MAX_SCORE);
}

// Returns the name if it is new. Only a forged save could leave no room for it.
static label add_name(const cub_game *game, label *names, uint32_t *count, const label *name) {
    label_set set = {names, *count};
    const bool is_new =
        label_is_set(name) && *count < game->layout.lengths[PART_KEYS] && label_set_add(&set, name);
    *count = set.count;
    return is_new ? *name : (label){0};
}

// Returns the part of it that the player had room for, and did not have already.
static pickup give(cub_game *game, const pickup *g) {
    inventory_state *has = &game->state->inventory;
    return (pickup){
        .health = add_up_to(&has->health, g->health, MAX_HEALTH),
        .armour = add_up_to(&has->armour, g->armour, MAX_ARMOUR),
        .ammo = add_up_to(&has->ammo, g->ammo, MAX_AMMO),
        .score = add_up_to(&has->score, g->score, MAX_SCORE),
        .key = add_name(game, game->keys, &has->key_count, &g->key),
        .weapon = add_name(game, game->weapons, &has->weapon_count, &g->weapon),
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
    inventory_wield(game, &game->state->inventory.wielded);
    for (uint32_t i = game->state->inventory.weapon_count; i > 0 && !game->state->weapon; i--) {
        inventory_wield(game, &game->weapons[i - 1]);
    }
    game->state->raise_age = LONG_AGO;
}

static void take(cub_game *game, uint32_t index) {
    const tile *t = items_get(game, index).tile;
    game->is_taken[index] = true;
    pickup gives = t->item.gives;
    gives.health = difficulty_supply(game, gives.health);
    gives.ammo = difficulty_supply(game, gives.ammo);
    game->state->gained = give(game, &gives);
    inventory_wield(game, &game->state->gained.weapon);
    events_add(game, CUB_EVENT_PICKUP, t, index, 0);
    events_sound(game, t->sound, player_position(game));
    events_message(game, MESSAGE_TAKEN, t);
    channel_send(game, t);
}

static bool is_level_with(const cub_game *game, item it) {
    const world w = game_world(game);
    const fixed above = player_altitude(game) - world_floor(&w, vec2_cell(it.at));
    return above >= -STANDING_HEIGHT && above <= it.tile->lift + ITEM_REACH;
}

// What was dropped may lie at the very edge of its cell, so touching it will do too.
static bool can_take_dropped(const cub_game *game, uint32_t index) {
    const vec2 at = player_position(game);
    const item it = items_get(game, index);
    return !game->is_taken[index] &&
           (cell_equals(vec2_cell(it.at), vec2_cell(at)) ||
            vec2_is_within(it.at, at, 2 * (fixed)BODY_RADIUS)) &&
           is_level_with(game, it);
}

static bool can_take_any_dropped(const cub_game *game) {
    const cell_list dead = enemy_dead_cells(game);
    const cell_box near = vec2_box(player_position(game), CELL);
    for (uint32_t i = cell_list_next_in(&dead, near, 0); i < dead.count;
         i = cell_list_next_in(&dead, near, i + 1)) {
        uint32_t index;
        if (items_dropped_by(game, &game->enemies[game->dead[i]], &index) &&
            can_take_dropped(game, index)) {
            return true;
        }
    }
    return false;
}

void inventory_collect(cub_game *game) {
    const cell here = vec2_cell(player_position(game));
    const cell_list *placed = &game->scene->items;
    if (scene_tile(game->scene, here.x, here.y)->kind == TILE_ITEM) {
        const uint32_t index = cell_list_find(placed, here.x, here.y);
        if (!game->is_taken[index] && is_level_with(game, items_get(game, index))) {
            game->state->tally.items.found++;
            take(game, index);
        }
    }
    if (!can_take_any_dropped(game)) {
        return;
    }
    // They are taken in the order they fell, which decides the order of keys and weapons.
    for (uint32_t i = placed->count; i < game->state->item_count; i++) {
        if (can_take_dropped(game, i)) {
            take(game, i);
        }
    }
}

// Armour takes half of each blow, while it lasts.
void inventory_take_damage(cub_game *game, blow b) {
    inventory_state *has = &game->state->inventory;
    if (game->state->phase != CUB_PHASE_PLAYING) {
        return;
    }
    if (b.attacker && b.attacker->kind == TILE_ENEMY && b.attacker->enemy.push > 0) {
        shove_begin(game, b.from, b.attacker->enemy.push);
    }
    if (b.damage == 0) {
        return;
    }
    const uint32_t absorbed = MIN(b.damage / 2, has->armour);
    has->armour -= absorbed;
    has->health -= MIN(b.damage - absorbed, has->health);
    uint32_t *streak = &game->journal->hurt_streak;
    *streak = game->state->hurt_age < HURT_TICKS ? *streak + game->state->hurt_age : 0;
    game->state->hurt_age = 0;
    game->state->hurt_from = vec2_bearing(vec2_subtract(b.from, player_position(game)));
    events_add(game, CUB_EVENT_PLAYER_HIT, b.attacker, b.index, b.damage);
    events_cue(game, has->health > 0 ? CUE_HURT : CUE_DEATH);
    if (has->health == 0) {
        game->state->phase = CUB_PHASE_DEAD;
        game->state->phase_age = 0;
        add_up_to(&game->state->deaths, 1, UINT32_MAX);
        events_add(game, CUB_EVENT_PLAYER_DEATH, b.attacker, b.index, 0);
    }
}
