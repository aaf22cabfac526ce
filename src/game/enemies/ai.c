#include "game/enemies/ai.h"

#include "base/macros.h"
#include "game/enemies/enemy_lists.h"
#include "game/enemies/pathfinding.h"
#include "game/enemies/spatial_hash.h"
#include "game/events.h"
#include "game/items.h"
#include "game/player/inventory.h"
#include "game/projectiles.h"
#include "world/trace.h"

// Enemies take turns to look, which spreads the cost and staggers a crowd.
enum { TICKS_BETWEEN_LOOKS = 8, LOUDEST = 32 };

bool enemies_create(enemy_pool *h, arena *storage, const cub_scene *scene) {
    *h = (enemy_pool){.count = scene->enemies.count};
    if (h->count == 0) {
        return true;
    }
    while (h->bucket_mask < 2 * h->count) {
        h->bucket_mask = 2 * h->bucket_mask + 1;
    }
    h->enemies = arena_alloc(storage, h->count, sizeof *h->enemies);
    h->awake = arena_alloc(storage, h->count, sizeof *h->awake);
    h->dead = arena_alloc(storage, h->count, sizeof *h->dead);
    h->dead_cells.cells = arena_alloc(storage, h->count, sizeof *h->dead_cells.cells);
    h->buckets = arena_alloc(storage, h->bucket_mask + 1, sizeof *h->buckets);
    h->to_player = arena_alloc(storage, 1, sizeof *h->to_player);
    h->noise = arena_alloc(storage, 1, sizeof *h->noise);
    return !storage->failed;
}

static bool carries_sound(const doors *all_doors, cell c) {
    const tile *t = scene_tile(all_doors->scene, c.x, c.y);
    return tile_is_walkable(t) && (t->kind != TILE_DOOR || doors_opening(all_doors, c) > 0);
}

void enemies_reset(enemy_pool *h, const cub_scene *scene) {
    h->clock = 0;
    h->awake_count = h->dead_cells.count = 0;
    for (uint32_t i = 0; i < h->count; i++) {
        const cell c = scene->enemies.cells[i];
        const tile *t = scene_tile(scene, c.x, c.y);
        h->enemies[i] = (enemy){t, vec2_cell_center(c), vec2_cell_center(c),
                                .health = (int32_t)t->enemy.health};
        h->farthest_sight = MAX(h->farthest_sight, t->enemy.sight);
    }
    if (h->count > 0) {
        crowd_reset(h);
        flow_field_clear(h->to_player, pursuit_can_enter);
        flow_field_clear(h->noise, carries_sound);
    }
}

static uint32_t index_of(const cub_game *game, const enemy *e) {
    return (uint32_t)(e - game->enemy_pool.enemies);
}

static void turn(const cub_game *game, enemy *e, ai_state to) {
    e->ai_state = to;
    e->ai_state_began = game->enemy_pool.clock;
}

// It needs a moment to take aim, so that the player is not hit on opening a door.
static void wake(cub_game *game, enemy *e) {
    if (e->ai_state == ASLEEP) {
        turn(game, e, CHASING);
        e->reloading = ticks_in(e->tile->enemy.attack.reload) / 3;
        enemy_lists_add_awake(&game->enemy_pool, index_of(game, e));
        events_sound(game, e->tile->enemy.alert_sound, e->at);
    }
}

static bool can_see(const cub_game *game, const enemy *e, fixed distance) {
    const vec2 target = game->player.now.at;
    return game->hud.progress == PROGRESS_PLAYING && vec2_is_within(e->at, target, distance) &&
           trace_is_clear(&game->doors.world, e->at, target);
}

static void chase(cub_game *game, enemy *e) {
    const attack_def *a = &e->tile->enemy.attack;
    const vec2 target = game->player.now.at;
    if (e->sees_player && e->reloading == 0 && vec2_is_within(e->at, target, a->range)) {
        turn(game, e, ATTACKING);
        events_sound(game, a->sound, e->at);
        return;
    }
    // Those that attack from afar keep their distance.
    const bool is_close = e->sees_player && vec2_is_within(e->at, target, a->range * 2 / 3);
    pursuit_walk(game, e, !is_close && game->hud.progress == PROGRESS_PLAYING);
}

// Until the blow lands, the player can still step back or take cover.
static void strike(cub_game *game, enemy *e) {
    const attack_def *a = &e->tile->enemy.attack;
    const uint32_t age = enemy_ai_state_age(&game->enemy_pool, e);
    if (age == ticks_in(e->tile->enemy.windup)) {
        e->reloading = ticks_in(a->reload);
        if (e->tile->enemy.missile_speed > 0 && can_see(game, e, 2 * a->range)) {
            missiles_launch(game, e->tile, e->at, game->player.now.at);
        } else if (e->tile->enemy.missile_speed == 0 && can_see(game, e, a->range + BODY_RADIUS)) {
            inventory_take_damage(game, a->damage, e->at);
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
        e->sees_player = can_see(game, e, e->ai_state == ASLEEP ? t->enemy.sight : awake_sight);
    }
    if (e->ai_state == CHASING) {
        chase(game, e);
    } else if (e->ai_state == ATTACKING) {
        strike(game, e);
    } else if (e->ai_state == FLINCHING &&
               enemy_ai_state_age(&game->enemy_pool, e) >= ticks_in(t->enemy.flinch)) {
        turn(game, e, CHASING);
    } else if (e->sees_player) {
        wake(game, e);
    }
}

void enemies_advance(cub_game *game) {
    enemy_pool *h = &game->enemy_pool;
    h->clock++;
    if (h->awake_count > 0) {
        pursuit_track(game);
        crowd_gather(h);
    }
    // One that is asleep does nothing but look, so it can be left alone if it is too far off to
    // see.
    const cell_box in_sight = vec2_box(game->player.now.at, h->farthest_sight);
    enemy_search near = enemy_search_begin(h, game->scene, in_sight);
    for (uint32_t i; enemy_search_next(&near, &i);) {
        enemy *e = &h->enemies[i];
        const bool looks = (game->tick + i) % TICKS_BETWEEN_LOOKS == 0;
        if (looks || e->ai_state != ASLEEP) {
            e->before = e->at;
            act(game, e, looks);
            doors_hold_open(&game->doors, e->at);
        }
    }
}

void enemies_hear(cub_game *game) {
    enemy_pool *h = &game->enemy_pool;
    if (h->count == 0) {
        return;
    }
    flow_field_begin(h->noise, vec2_cell(game->player.now.at), LOUDEST);
    flow_field_extend(h->noise, &game->doors, UINT32_MAX);
    const cell_box earshot = vec2_box(game->player.now.at, LOUDEST * (fixed)CELL);
    enemy_search near = enemy_search_begin(h, game->scene, earshot);
    for (uint32_t i; enemy_search_next(&near, &i);) {
        enemy *e = &h->enemies[i];
        if (flow_field_steps(h->noise, vec2_cell(e->at)) <= e->tile->enemy.hearing / CELL) {
            wake(game, e);
        }
    }
}

static void die(cub_game *game, enemy *e) {
    const tile *t = e->tile;
    turn(game, e, DEAD);
    e->before = e->at;
    crowd_remove(&game->enemy_pool, index_of(game, e));
    enemy_lists_move_to_dead(&game->enemy_pool, index_of(game, e));
    game->tally.enemies.found++;
    inventory_add_score(game, t->enemy.score);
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
    } else if (e->ai_state != FLINCHING && e->tile->enemy.flinch > 0) {
        turn(game, e, FLINCHING);
        events_sound(game, e->tile->enemy.pain_sound, e->at);
    }
}
