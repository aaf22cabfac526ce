#include "sim/enemies.h"

#include "base/macros.h"
#include "sim/crowd.h"
#include "sim/events.h"
#include "sim/goods.h"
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
    h->buckets = arena_take(home, h->bucket_mask + 1, sizeof *h->buckets);
    h->scent = arena_take(home, 1, sizeof *h->scent);
    h->noise = arena_take(home, 1, sizeof *h->noise);
    return h->enemies && h->buckets && h->scent && h->noise;
}

static bool carries_sound(const doors *world, cell c) {
    const tile *t = scene_tile(world->scene, c.x, c.y);
    return tile_is_walkable(t) && (t->kind != TILE_DOOR || doors_opening(world, c) > 0);
}

void enemies_reset(horde *h, const cub_scene *scene) {
    h->awake = 0;
    for (uint32_t i = 0; i < h->count; i++) {
        const cell c = scene->enemies.cells[i];
        const tile *t = scene_tile(scene, c.x, c.y);
        h->enemies[i] =
            (enemy){t, spot_middle_of(c), spot_middle_of(c), .health = (int32_t)t->goods.health};
    }
    if (h->count > 0) {
        trail_clear(h->scent, pursuit_can_enter);
        trail_clear(h->noise, carries_sound);
    }
}

static void turn(enemy *e, mood to) {
    e->mood = to;
    e->mood_age = 0;
}

// It needs a moment to take aim, so that the player is not hit on opening a door.
static void wake(cub_game *game, enemy *e) {
    if (e->mood == ASLEEP) {
        turn(e, CHASING);
        e->reloading = ticks_in(e->tile->attack.reload) / 3;
        game->horde.awake++;
        events_sound(game, e->tile->temper.alert_sound, e->at);
    }
}

static bool can_see(const cub_game *game, const enemy *e, fixed distance) {
    const spot target = game->player.now.at;
    return game->hud.progress == PROGRESS_PLAYING && spot_is_within(e->at, target, distance) &&
           trace_is_clear(&game->doors, e->at, target);
}

static void chase(cub_game *game, enemy *e) {
    const attack *a = &e->tile->attack;
    const spot target = game->player.now.at;
    if (e->sees_player && e->reloading == 0 && spot_is_within(e->at, target, a->range)) {
        turn(e, ATTACKING);
        events_sound(game, a->sound, e->at);
        return;
    }
    // Those that attack from afar keep their distance.
    const bool is_close = e->sees_player && spot_is_within(e->at, target, a->range * 2 / 3);
    pursuit_walk(game, e, !is_close && game->hud.progress == PROGRESS_PLAYING);
}

// Until the blow lands, the player can still step back or take cover.
static void strike(cub_game *game, enemy *e) {
    const attack *a = &e->tile->attack;
    if (e->mood_age == ticks_in(a->windup)) {
        e->reloading = ticks_in(a->reload);
        if (a->missile_speed > 0 && can_see(game, e, 2 * a->range)) {
            missiles_launch(game, a, e->at, game->player.now.at);
        } else if (a->missile_speed == 0 && can_see(game, e, a->range + BODY_RADIUS)) {
            goods_hurt(game, a->damage, e->at);
        }
    }
    if (e->mood_age >= enemy_attack_ticks(e)) {
        turn(e, CHASING);
    }
}

static void act(cub_game *game, enemy *e, bool looks) {
    const tile *t = e->tile;
    e->reloading -= e->reloading > 0;
    if (looks) {
        const fixed awake_sight = MAX(t->temper.sight, t->attack.range);
        e->sees_player = can_see(game, e, e->mood == ASLEEP ? t->temper.sight : awake_sight);
    }
    if (e->mood == CHASING) {
        chase(game, e);
    } else if (e->mood == ATTACKING) {
        strike(game, e);
    } else if (e->mood == FLINCHING && e->mood_age >= ticks_in(t->temper.flinch)) {
        turn(e, CHASING);
    } else if (e->sees_player) {
        wake(game, e);
    }
}

void enemies_advance(cub_game *game) {
    horde *h = &game->horde;
    if (h->awake > 0) {
        pursuit_track(game);
        crowd_gather(h);
    }
    for (uint32_t i = 0; i < h->count; i++) {
        enemy *e = &h->enemies[i];
        e->before = e->at;
        e->mood_age += e->mood_age < LONG_AGO;
        if (e->mood != DEAD) {
            act(game, e, (game->tick + i) % TICKS_BETWEEN_LOOKS == 0);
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
    for (uint32_t i = 0; i < h->count; i++) {
        enemy *e = &h->enemies[i];
        if (trail_steps(h->noise, spot_cell(e->at)) <= e->tile->temper.hearing / CELL) {
            wake(game, e);
        }
    }
}

static void die(cub_game *game, enemy *e) {
    const tile *t = e->tile;
    turn(e, DEAD);
    game->horde.awake--;
    game->tally.enemies.found++;
    goods_add_score(game, t->goods.score);
    events_sound(game, t->temper.death_sound, e->at);
    if (t->temper.drops) {
        game->items[game->item_count++] = (item){&game->scene->tiles[t->temper.drops], e->at};
    }
}

void enemies_wound(cub_game *game, enemy *e, uint32_t damage) {
    wake(game, e);
    e->health -= (int32_t)damage;
    if (e->health <= 0) {
        die(game, e);
    } else if (e->mood != FLINCHING && e->tile->temper.flinch > 0) {
        turn(e, FLINCHING);
        events_sound(game, e->tile->temper.pain_sound, e->at);
    }
}
