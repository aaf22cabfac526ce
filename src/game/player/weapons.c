#include "game/player/weapons.h"

#include "base/hash.h"
#include "base/macros.h"
#include "game/enemies/ai.h"
#include "game/events.h"
#include "game/player/inventory.h"
#include "game/player/pellet.h"
#include "game/projectiles.h"

enum { NUMBERED_WEAPONS = 4 };

// Steps through the weapons, by 1 or -1, to the next that this scene declares and `ammo` can fire.
static bool cycle(cub_game *game, int32_t direction, uint32_t ammo) {
    const label_set all = player_weapons(game);
    const int32_t count = (int32_t)all.count;
    int32_t current = 0;
    while (current < count && !label_equals(&all.items[current], &game->state->inventory.wielded)) {
        current++;
    }
    for (int32_t i = 1; i < count; i++) {
        const label *name = &all.items[(current + count + i * direction) % count];
        const tile *weapon = inventory_weapon_named(game->scene, name);
        if (weapon && weapon->item.weapon.cost <= ammo) {
            inventory_wield(game, name);
            return true;
        }
    }
    return false;
}

void weapons_choose(cub_game *game, uint32_t pressed) {
    const label_set all = player_weapons(game);
    for (uint32_t i = 0; i < NUMBERED_WEAPONS && i < all.count; i++) {
        if (pressed & (uint32_t)CUB_WEAPON_1 << i) {
            inventory_wield(game, &all.items[i]);
        }
    }
    if (pressed & (CUB_NEXT_WEAPON | CUB_PREVIOUS_WEAPON)) {
        cycle(game, pressed & CUB_NEXT_WEAPON ? 1 : -1, UINT32_MAX);
    }
}

static fixed random_below(cub_game *game, fixed limit) {
    game->state->rng_state = hash_number(HASH_START, game->state->rng_state);
    return (fixed)(game->state->rng_state >> 32) * limit >> 32;
}

static void fire_pellet(cub_game *game, const tile *weapon, fixed heading) {
    const attack_def *a = tile_attack(weapon);
    const pellet_hit hit = pellet_trace(game, heading, a->range);
    if (hit.target) {
        enemies_wound(game, hit.target, a->damage);
        game->state->hit_age = 0;
    }
    if (hit.has_struck) {
        impact_add(game, weapon, hit.impact);
    }
}

void weapons_fire(cub_game *game, bool is_fresh) {
    const tile *weapon = game_tile(game, game->state->weapon);
    if (!weapon || game->state->reloading > 0) {
        return;
    }
    const weapon_def *w = &weapon->item.weapon;
    if (game->state->inventory.ammo < w->cost) {
        if (cycle(game, -1, game->state->inventory.ammo) || is_fresh) {
            events_cue(game, CUE_EMPTY);
            events_message(game, MESSAGE_NO_AMMO, weapon);
        }
        return;
    }
    game->state->inventory.ammo -= w->cost;
    game->state->reloading = ticks_in(w->attack.reload);
    game->state->shot_age = 0;
    events_add(game, CUB_EVENT_SHOT, weapon, 0, w->cost);
    events_sound(game, w->attack.sound, player_position(game));
    // Each pellet has its own slice of the spread, so that they never all stray to one side.
    for (uint32_t i = 0; i < w->pellets; i++) {
        const fixed within = (i * w->spread + random_below(game, w->spread)) / w->pellets;
        fire_pellet(game, weapon, game->state->player.now.heading - w->spread / 2 + within);
    }
    if (w->cost > 0) {
        enemies_hear(game);
    }
}
