#include "sim/looks.h"

#include "base/macros.h"
#include "sim/enemies.h"

enum { DEATH_TICKS = 36, BURST_TICKS = 16, FLASH_TICKS = 5, SPARK_SIZE = CELL * 3 / 10 };

size_t looks_capacity(const cub_scene *scene) {
    return scene->items.count + 2 * (size_t)scene->enemies.count + MOST_MISSILES + MOST_BURSTS;
}

// An animation that plays once over `length` ticks, and stays on its last frame.
static const texture *once(const reel *r, uint32_t age, uint32_t length) {
    return r->frames[age < length ? (uint64_t)age * r->count / length : r->count - 1];
}

static figure standing(const tile *t, const texture *picture, spot at, spot before) {
    return (figure){picture, (int32_t)t->size, (int32_t)t->lift, at.x,
                    at.y,    before.x,         before.y,         t->glows};
}

static figure enemy_figure(const enemy *e, uint64_t clock) {
    const tile *t = e->tile;
    // What flies or glows moves its picture even at rest. The others move theirs by walking.
    const bool stirs =
        t->lift > 0 || t->temper.speed == 0 || e->at.x != e->before.x || e->at.y != e->before.y;
    figure f = standing(t, reel_at(&t->picture, stirs ? clock : 0), e->at, e->before);
    if (e->mood == ATTACKING && t->attack.picture.frames) {
        f.picture = once(&t->attack.picture, e->mood_age, enemy_attack_ticks(e));
    } else if (e->mood == FLINCHING && t->temper.pain.frames) {
        f.picture = once(&t->temper.pain, e->mood_age, ticks_in(t->temper.flinch));
    } else if (e->mood == DEAD) {
        // It falls to the floor. Without pictures of its death, it dwindles away.
        const fixed left = DEATH_TICKS - MIN(e->mood_age, DEATH_TICKS);
        f.lift = (int32_t)(t->lift * left / DEATH_TICKS);
        if (t->temper.death.frames) {
            f.picture = once(&t->temper.death, e->mood_age, DEATH_TICKS);
        } else {
            f.size = (int32_t)(t->size * left / DEATH_TICKS);
            f.picture = left > 0 ? f.picture : NULL;
        }
    }
    f.glows |= e->mood >= FLINCHING && e->mood_age < FLASH_TICKS;
    return f;
}

static figure spark_figure(const texture *picture, const spark *s) {
    const spot before = spot_subtract(s->at, s->step);
    return (figure){picture,  SPARK_SIZE, (CELL - SPARK_SIZE) / 2 - CELL / 20,
                    s->at.x,  s->at.y,    before.x,
                    before.y, true};
}

void looks_update(cub_game *game) {
    figure *next = game->figures;
    for (uint32_t i = 0; i < game->horde.count; i++) {
        *next++ = enemy_figure(&game->horde.enemies[i], game->tick + 7 * (uint64_t)i);
    }
    for (uint32_t i = 0; i < game->item_count; i++) {
        const item *it = &game->items[i];
        if (it->tile && it->tile->picture.frames) {
            *next++ = standing(it->tile, reel_at(&it->tile->picture, game->tick), it->at, it->at);
        }
    }
    for (const spark *s = game->missiles; s < game->missiles + MOST_MISSILES; s++) {
        if (s->attack) {
            *next++ = spark_figure(reel_at(&s->attack->missile, s->age), s);
        }
    }
    for (const spark *s = game->bursts; s < game->bursts + MOST_BURSTS; s++) {
        if (s->attack && s->age < BURST_TICKS) {
            *next++ = spark_figure(once(&s->attack->impact, s->age, BURST_TICKS), s);
        }
    }
    game->figure_count = (uint32_t)(next - game->figures);
}
