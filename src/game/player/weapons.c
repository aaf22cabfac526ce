#include "game/player/weapons.h"

#include "base/hash.h"
#include "base/macros.h"
#include "game/enemies/ai.h"
#include "game/enemies/enemy_lists.h"
#include "game/events.h"
#include "game/player/inventory.h"
#include "game/projectiles.h"
#include "world/hitscan.h"
#include "world/trace.h"

// A target is a little wider than its body, as its sprite is.
enum { IMPACT_GAP = CELL / 5, NUMBERED_WEAPONS = 4 };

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

// The cells in which an enemy could be hit.
static cell_box box_of_shot(const cub_game *game, vec2 direction, fixed length) {
    const vec2 from = player_position(game);
    const fixed largest = MAX(game->scene->enemy_bounds.size, CELL);
    const fixed margin = HITSCAN_TARGET_RADIUS * largest / CELL + BODY_RADIUS;
    const cell_box a = vec2_box(from, margin);
    const cell_box b = vec2_box(vec2_add(from, vec2_scale(direction, length, CELL)), margin);
    return (cell_box){{MIN(a.first.x, b.first.x), MIN(a.first.y, b.first.y)},
                      {MAX(a.last.x, b.last.x), MAX(a.last.y, b.last.y)}};
}

// The nearest living enemy on a line of the given length, which is then cut short there.
static enemy *first_in_line(cub_game *game, vec2 direction, fixed *length) {
    hitscan shot = {player_position(game), direction, *length};
    enemy *first = NULL;
    enemy_search near = enemy_search_begin(game, box_of_shot(game, direction, *length));
    for (uint32_t i; enemy_search_next(&near, &i);) {
        enemy *e = &game->enemies[i];
        if (hitscan_clip(&shot, e->at, enemy_tile(game, e)->size)) {
            first = e;
        }
    }
    *length = shot.length;
    return first;
}

// A hitscan: the pellet arrives in the tick that it is fired.
static void fire_pellet(cub_game *game, const tile *weapon, fixed heading) {
    const attack_def *a = tile_attack(weapon);
    const vec2 from = player_position(game);
    const vec2 direction = vec2_from_heading(heading, CELL);
    const world w = game_world(game);
    const fixed fraction = trace_fraction(&w, from, vec2_from_heading(heading, a->range));
    fixed length = a->range * fraction / CELL;
    enemy *target = first_in_line(game, direction, &length);
    if (target) {
        enemies_wound(game, target, a->damage);
        game->state->hit_age = 0;
    }
    if (target || fraction < CELL) {
        const fixed short_of = target ? 0 : IMPACT_GAP;
        impact_add(game, weapon,
                   vec2_add(from, vec2_from_heading(heading, MAX(length - short_of, 0))));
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
