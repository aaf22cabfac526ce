#include "sim/looks.h"

#include "base/macros.h"
#include "sim/enemies.h"
#include "sim/items.h"

enum { DEATH_TICKS = 36, FLASH_TICKS = 5, SPARK_SIZE = CELL * 3 / 10 };

// Each kind of figure has a range of ids, after those of the scene's sprites.
static uint32_t enemy_id(const cub_game *game, uint32_t index) {
    return game->scene->sprites.count + index;
}

static uint32_t item_id(const cub_game *game, uint32_t index) {
    return enemy_id(game, game->horde.count) + index;
}

static uint32_t spark_id(const cub_game *game, uint32_t index) {
    return item_id(game, game->items.count) + index;
}

// The number of the latest tick, or of the first if the level has only just begun.
static uint64_t animation_clock(const cub_game *game) {
    return game->tick - (game->horde.clock > 0);
}

// An animation that plays once over `length` ticks, and stays on its last frame.
static const texture *once(const reel *r, uint32_t age, uint32_t length) {
    return r->frames[age < length ? (uint64_t)age * r->count / length : r->count - 1];
}

// How far the texels that are not transparent reach to either side of the middle.
static int32_t radius_of(const texture *t, fixed size) {
    const int32_t width = (int32_t)t->miniatures->width;
    const int32_t texels = MAX(width - 2 * t->extents->left, 2 * t->extents->right - width);
    return (int32_t)(size * texels / MAX(t->miniatures->width, t->miniatures->height) / 2);
}

// That of the widest frame, so that a figure beside a wall does not shake as it is animated.
static int32_t steady_radius_of(const reel *r, fixed size) {
    int32_t widest = 0;
    for (uint32_t i = 0; i < r->count; i++) {
        const int32_t radius = radius_of(r->frames[i], size);
        widest = MAX(widest, radius);
    }
    return widest;
}

static figure standing(const tile *t, uint64_t clock, spot at, spot before) {
    return (figure){reel_at(&t->picture, clock),
                    (int32_t)t->size,
                    (int32_t)t->lift,
                    at.x,
                    at.y,
                    before.x,
                    before.y,
                    .glows = t->glows};
}

static figure enemy_figure(const cub_game *game, uint32_t index) {
    const enemy *e = &game->horde.enemies[index];
    const tile *t = e->tile;
    const uint32_t age = enemy_mood_age(&game->horde, e);
    // What flies or glows moves its picture even at rest. The others move theirs by walking.
    const bool stirs =
        t->lift > 0 || t->enemy.speed == 0 || e->at.x != e->before.x || e->at.y != e->before.y;
    const uint64_t clock = animation_clock(game) + 7 * (uint64_t)index;
    figure f = standing(t, stirs ? clock : 0, e->at, e->before);
    if (e->mood == ATTACKING && t->enemy.attack.picture.frames) {
        f.picture = once(&t->enemy.attack.picture, age, enemy_attack_ticks(e));
    } else if (e->mood == FLINCHING && t->enemy.pain.frames) {
        f.picture = once(&t->enemy.pain, age, ticks_in(t->enemy.flinch));
    } else if (e->mood == DEAD) {
        // It falls to the floor. Without pictures of its death, it dwindles away.
        const fixed left = DEATH_TICKS - MIN(age, DEATH_TICKS);
        f.lift = (int32_t)(t->lift * left / DEATH_TICKS);
        if (t->enemy.death.frames) {
            f.picture = once(&t->enemy.death, age, DEATH_TICKS);
        } else if (left > 0) {
            f.size = (int32_t)(t->size * left / DEATH_TICKS);
        } else {
            return (figure){0};
        }
    }
    const int32_t walking = steady_radius_of(&t->picture, f.size);
    const int32_t now = radius_of(f.picture, f.size);
    f.radius = MAX(walking, now);
    f.glows |= e->mood >= FLINCHING && age < FLASH_TICKS;
    f.id = enemy_id(game, index);
    return f;
}

static figure sleeping_enemy(const void *owner, uint32_t index) {
    const cub_game *game = owner;
    return game->horde.enemies[index].mood == ASLEEP ? enemy_figure(game, index) : (figure){0};
}

static figure awake_enemy(const void *owner, uint32_t position) {
    const cub_game *game = owner;
    return enemy_figure(game, game->horde.awake[position]);
}

static figure dead_enemy(const void *owner, uint32_t position) {
    const cub_game *game = owner;
    return enemy_figure(game, game->horde.dead[position]);
}

// One that the map has stays just where its author put it, as a sprite does.
static figure item_figure(const void *owner, uint32_t index) {
    const cub_game *game = owner;
    const item it = items_get(game, index);
    if (!it.tile || !it.tile->picture.frames) {
        return (figure){0};
    }
    figure f = standing(it.tile, animation_clock(game), it.at, it.at);
    f.radius = index < game->scene->items.count ? 0 : steady_radius_of(&it.tile->picture, f.size);
    f.id = item_id(game, index);
    return f;
}

static figure dropped_item(const void *owner, uint32_t position) {
    const cub_game *game = owner;
    uint32_t index;
    return items_dropped_by(game, game->horde.dead[position], &index) ? item_figure(game, index)
                                                                      : (figure){0};
}

static figure spark_figure(const spark *s, const reel *r, const texture *picture, uint32_t id) {
    const spot before = spot_subtract(s->at, s->step);
    return (figure){picture,  SPARK_SIZE,    (CELL - SPARK_SIZE) / 2 - CELL / 20,
                    s->at.x,  s->at.y,       before.x,
                    before.y, .glows = true, .radius = steady_radius_of(r, SPARK_SIZE),
                    .id = id};
}

static figure missile_figure(const void *owner, uint32_t index) {
    const cub_game *game = owner;
    const spark *s = &game->missiles[index];
    if (!s->owner) {
        return (figure){0};
    }
    const reel *r = &s->owner->enemy.missile;
    return spark_figure(s, r, reel_at(r, s->age), spark_id(game, index));
}

static figure burst_figure(const void *owner, uint32_t position) {
    const cub_game *game = owner;
    const spark *s = &game->bursts[(game->bursts_ended + position) % MOST_BURSTS];
    const reel *r = &tile_attack(s->owner)->impact;
    return spark_figure(s, r, once(r, s->age, BURST_TICKS),
                        spark_id(game, MOST_MISSILES + position));
}

void looks_list_figures(const cub_game *game, figure_list lists[FIGURE_LISTS]) {
    const cub_scene *scene = game->scene;
    const horde *h = &game->horde;
    const sprite_bounds sparks = {SPARK_SIZE, CELL};
    const uint32_t bursts = (uint32_t)(game->bursts_begun - game->bursts_ended);
    const figure_list all[FIGURE_LISTS] = {
        {sleeping_enemy, game, scene->enemies, scene->enemy_bounds},
        {awake_enemy, game, {NULL, h->awake_count}, scene->enemy_bounds},
        {dead_enemy, game, h->dead_cells, scene->enemy_bounds},
        {item_figure, game, scene->items, scene->item_bounds},
        {dropped_item, game, h->dead_cells, scene->item_bounds},
        {missile_figure, game, {NULL, MOST_MISSILES}, sparks},
        {burst_figure, game, {NULL, bursts}, sparks},
    };
    memcpy(lists, all, sizeof all);
}
