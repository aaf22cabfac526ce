#include "sim/enemies.h"

#include "base/macros.h"
#include "sim/crowd.h"
#include "sim/enemy_lists.h"
#include "sim/events.h"
#include "sim/goods.h"
#include "sim/items.h"
#include "sim/missiles.h"
#include "sim/pursuit.h"
#include "sim/trace.h"

// Enemies take turns to look, which spreads the cost and staggers a crowd.
enum { TICKS_BETWEEN_LOOKS = 8, LOUDEST = 32 };

bool enemies_create(horde *h, arena *home, const cub_scene *scene) {
    *h = (horde){.count = scene->enemies.count};
    if (h->count == 0) {
        return true;
    }
    while (h->bucket_mask < 2 * h->count) {
        h->bucket_mask = 2 * h->bucket_mask + 1;
    }
    h->enemies = arena_take(home, h->count, sizeof *h->enemies);
    h->awake = arena_take(home, h->count, sizeof *h->awake);
    h->dead = arena_take(home, h->count, sizeof *h->dead);
    h->dead_cells.cells = arena_take(home, h->count, sizeof *h->dead_cells.cells);
    h->buckets = arena_take(home, h->bucket_mask + 1, sizeof *h->buckets);
    h->scent = arena_take(home, 1, sizeof *h->scent);
    h->noise = arena_take(home, 1, sizeof *h->noise);
    return !home->failed;
}

static bool carries_sound(const doors *world, cell c) {
    const tile *t = scene_tile(world->scene, c.x, c.y);
    return tile_is_walkable(t) && (t->kind != TILE_DOOR || doors_opening(world, c) > 0);
}

void enemies_reset(horde *h, const cub_scene *scene) {
    h->clock = 0;
    h->awake_count = h->dead_cells.count = 0;
    for (uint32_t i = 0; i < h->count; i++) {
        const cell c = scene->enemies.cells[i];
        const tile *t = scene_tile(scene, c.x, c.y);
        h->enemies[i] =
            (enemy){t, spot_middle_of(c), spot_middle_of(c), .health = (int32_t)t->enemy.health};
        h->farthest_sight = MAX(h->farthest_sight, t->enemy.sight);
    }
    if (h->count > 0) {
        crowd_reset(h);
        trail_clear(h->scent, pursuit_can_enter);
        trail_clear(h->noise, carries_sound);
    }
}

static uint32_t index_of(const cub_game *game, const enemy *e) {
    return (uint32_t)(e - game->horde.enemies);
}

static void turn(const cub_game *game, enemy *e, mood to) {
    e->mood = to;
    e->mood_began = game->horde.clock;
}

// It needs a moment to take aim, so that the player is not hit on opening a door.
static void wake(cub_game *game, enemy *e) {
    if (e->mood == ASLEEP) {
        turn(game, e, CHASING);
        e->reloading = ticks_in(e->tile->enemy.attack.reload) / 3;
        enemy_lists_add_awake(&game->horde, index_of(game, e));
        events_sound(game, e->tile->enemy.alert_sound, e->at);
    }
}

static bool can_see(const cub_game *game, const enemy *e, fixed distance) {
    const spot target = game->player.now.at;
    return game->hud.progress == PROGRESS_PLAYING && spot_is_within(e->at, target, distance) &&
           trace_is_clear(&game->doors, e->at, target);
}

static void chase(cub_game *game, enemy *e) {
    const attack_def *a = &e->tile->enemy.attack;
    const spot target = game->player.now.at;
    if (e->sees_player && e->reloading == 0 && spot_is_within(e->at, target, a->range)) {
        turn(game, e, ATTACKING);
        events_sound(game, a->sound, e->at);
        return;
    }
    // Those that attack from afar keep their distance.
    const bool is_close = e->sees_player && spot_is_within(e->at, target, a->range * 2 / 3);
    pursuit_walk(game, e, !is_close && game->hud.progress == PROGRESS_PLAYING);
}

// Until the blow lands, the player can still step back or take cover.
static void strike(cub_game *game, enemy *e) {
    const attack_def *a = &e->tile->enemy.attack;
    const uint32_t age = enemy_mood_age(&game->horde, e);
    if (age == ticks_in(e->tile->enemy.windup)) {
        e->reloading = ticks_in(a->reload);
        if (e->tile->enemy.missile_speed > 0 && can_see(game, e, 2 * a->range)) {
            missiles_launch(game, e->tile, e->at, game->player.now.at);
        } else if (e->tile->enemy.missile_speed == 0 && can_see(game, e, a->range + BODY_RADIUS)) {
            goods_hurt(game, a->damage, e->at);
        }
    }
    if (age >= enemy_attack_ticks(e)) {
        turn(game, e, CHASING);
    }
}

static void act(cub_game *game, enemy *e, bool looks) {
    const tile *t = e->tile;
    e->reloading -= e->reloading > 0;
    if (looks) {
        const fixed awake_sight = MAX(t->enemy.sight, t->enemy.attack.range);
        e->sees_player = can_see(game, e, e->mood == ASLEEP ? t->enemy.sight : awake_sight);
    }
    if (e->mood == CHASING) {
        chase(game, e);
    } else if (e->mood == ATTACKING) {
        strike(game, e);
    } else if (e->mood == FLINCHING &&
               enemy_mood_age(&game->horde, e) >= ticks_in(t->enemy.flinch)) {
        turn(game, e, CHASING);
    } else if (e->sees_player) {
        wake(game, e);
    }
}

void enemies_advance(cub_game *game) {
    horde *h = &game->horde;
    h->clock++;
    if (h->awake_count > 0) {
        pursuit_track(game);
        crowd_gather(h);
    }
    // One that is asleep does nothing but look, so it can be left alone if it is too far off to
    // see.
    const cell_box in_sight = spot_box(game->player.now.at, h->farthest_sight);
    enemy_search near = enemy_search_begin(h, game->scene, in_sight);
    for (uint32_t i; enemy_search_next(&near, &i);) {
        enemy *e = &h->enemies[i];
        const bool looks = (game->tick + i) % TICKS_BETWEEN_LOOKS == 0;
        if (looks || e->mood != ASLEEP) {
            e->before = e->at;
            act(game, e, looks);
            body_hold_doors(&game->doors, e->at);
        }
    }
}

void enemies_hear(cub_game *game) {
    horde *h = &game->horde;
    if (h->count == 0) {
        return;
    }
    trail_begin(h->noise, spot_cell(game->player.now.at), LOUDEST);
    trail_extend(h->noise, &game->doors, UINT32_MAX);
    const cell_box earshot = spot_box(game->player.now.at, LOUDEST * (fixed)CELL);
    enemy_search near = enemy_search_begin(h, game->scene, earshot);
    for (uint32_t i; enemy_search_next(&near, &i);) {
        enemy *e = &h->enemies[i];
        if (trail_steps(h->noise, spot_cell(e->at)) <= e->tile->enemy.hearing / CELL) {
            wake(game, e);
        }
    }
}

static void die(cub_game *game, enemy *e) {
    const tile *t = e->tile;
    turn(game, e, DEAD);
    e->before = e->at;
    crowd_remove(&game->horde, index_of(game, e));
    enemy_lists_move_to_dead(&game->horde, index_of(game, e));
    game->tally.enemies.found++;
    goods_add_score(game, t->enemy.score);
    events_sound(game, t->enemy.death_sound, e->at);
    if (t->enemy.drops) {
        items_drop(game, index_of(game, e));
    }
}

void enemies_wound(cub_game *game, enemy *e, uint32_t damage) {
    wake(game, e);
    e->health -= (int32_t)damage;
    if (e->health <= 0) {
        die(game, e);
    } else if (e->mood != FLINCHING && e->tile->enemy.flinch > 0) {
        turn(game, e, FLINCHING);
        events_sound(game, e->tile->enemy.pain_sound, e->at);
    }
}
