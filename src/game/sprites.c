#include "game/sprites.h"

#include "base/macros.h"
#include "game/enemies/ai.h"
#include "game/enemies/crowd_dimming.h"
#include "game/item_list.h"
#include "game/projectiles.h"

enum { DEATH_TICKS = 36, FLASH_TICKS = 5, PROJECTILE_SIZE = CELL * 3 / 10 };

// A phantom shimmers when it is this near to the player.
enum { SHIMMER_RANGE = 5 * CELL / 2 };

// The player's picture is this many times as high as the eye, in tenths, and has a frame for each
// so much of a walk.
enum { PLAYER_SIZE_TENTHS = 12, STRIDE_A_FRAME = CELL * 3 / 8 };

// Each kind of sprite has a range of ids, after those of the scene's sprites.
static uint32_t enemy_id(const cub_game *game, uint32_t index) {
    return game->scene->sprites.count + index;
}

static uint32_t item_id(const cub_game *game, uint32_t index) {
    return enemy_id(game, game->scene->enemies.count) + index;
}

static uint32_t projectile_id(const cub_game *game, uint32_t index) {
    return item_id(game, game->state->item_count) + index;
}

// The number of the latest tick, or of the first if the level has only just begun.
static uint64_t animation_clock(const cub_game *game) {
    return game->state->tick - (game->state->level_clock > 0);
}

// An animation that plays once over `length` ticks, and stays on its last frame.
static const texture *once(const animation *r, uint32_t age, uint32_t length) {
    return r->frames[age < length ? (uint64_t)age * r->count / length : r->count - 1];
}

// How far the texels that are not transparent reach to either side of the middle.
static int32_t radius_of(const texture *t, fixed size) {
    const int32_t width = (int32_t)t->sprite_mips->width;
    const int32_t texels = MAX(width - 2 * t->extents->left, 2 * t->extents->right - width);
    return (int32_t)(size * texels / MAX(t->sprite_mips->width, t->sprite_mips->height) / 2);
}

// That of the widest frame, so that a sprite beside a wall does not shake as it is animated.
static int32_t steady_radius_of(const animation *r, fixed size) {
    int32_t widest = 0;
    for (uint32_t i = 0; i < r->count; i++) {
        const int32_t radius = radius_of(r->frames[i], size);
        widest = MAX(widest, radius);
    }
    return widest;
}

static sprite_instance standing(const tile *t, uint64_t clock, vec2 at, vec2 before) {
    return (sprite_instance){animation_frame(&t->picture, clock),
                             (int32_t)t->size,
                             (int32_t)t->lift,
                             at.x,
                             at.y,
                             before.x,
                             before.y,
                             .glows = t->glows};
}

// So that it moves with a lift.
static void put_on_floor(const cub_game *game, sprite_instance *f, fixed above) {
    const world w = game_world(game);
    const cell c = vec2_cell((vec2){f->x, f->y});
    f->z = (int32_t)(world_floor(&w, c) + above);
    f->z_before = (int32_t)(world_floor_with_lag(&w, c, CELL) + above);
}

static void hide_phantom(const cub_game *game, const enemy *e, uint64_t clock, sprite_instance *f) {
    const bool is_near = vec2_is_within(e->at, player_position(game), SHIMMER_RANGE);
    f->picture_in_mirrors = f->picture;
    f->picture = is_near ? animation_frame(&enemy_tile(game, e)->enemy.shimmer, clock) : NULL;
}

static sprite_instance enemy_sprite_instance(const cub_game *game, uint32_t index) {
    const enemy *e = &game->enemies[index];
    const tile *t = enemy_tile(game, e);
    const uint32_t age = enemy_ai_state_age(game, e);
    // What flies or never walks is animated even at rest, and the others only as they walk.
    const bool is_animated =
        t->lift > 0 || t->enemy.speed == 0 || e->at.x != e->before.x || e->at.y != e->before.y;
    const uint64_t clock = animation_clock(game) + 7 * (uint64_t)index;
    sprite_instance f = standing(t, is_animated ? clock : 0, e->at, e->before);
    f.z = e->altitude + e->glide;
    f.z_before = e->drawn_before;
    f.least_depth = (int32_t)MIN(t->size, CELL);
    f.dimming = e->ai_state == DEAD ? 0 : crowd_dimming(game, e);
    if (e->ai_state == ATTACKING && t->enemy.attack.picture.frames) {
        f.picture = once(&t->enemy.attack.picture, age, enemy_attack_ticks(game, t));
    } else if (e->ai_state == FLINCHING && t->enemy.pain.frames) {
        f.picture = once(&t->enemy.pain, age, difficulty_enemy_ticks(game, t->enemy.flinch));
    } else if (e->ai_state == DEAD) {
        // It falls to the floor. Without images of its death, it shrinks to nothing.
        const fixed left = DEATH_TICKS - MIN(age, DEATH_TICKS);
        f.lift = (int32_t)(t->lift * left / DEATH_TICKS);
        f.least_depth = (int32_t)(f.least_depth * left / DEATH_TICKS);
        put_on_floor(game, &f, e->glide * left / DEATH_TICKS);
        if (t->enemy.death.frames) {
            f.picture = once(&t->enemy.death, age, DEATH_TICKS);
        } else if (left > 0) {
            f.size = (int32_t)(t->size * left / DEATH_TICKS);
        } else {
            return (sprite_instance){0};
        }
    }
    const int32_t walking = steady_radius_of(&t->picture, f.size);
    const int32_t now = radius_of(f.picture, f.size);
    f.radius = MAX(walking, now);
    f.flashes = e->ai_state >= FLINCHING && age < FLASH_TICKS;
    f.id = enemy_id(game, index);
    if (enemy_is_hidden(game, e)) {
        hide_phantom(game, e, clock, &f);
    }
    return f;
}

static sprite_instance sleeping_enemy(const void *owner, uint32_t index) {
    const cub_game *game = owner;
    return game->enemies[index].ai_state == ASLEEP ? enemy_sprite_instance(game, index)
                                                   : (sprite_instance){0};
}

static sprite_instance awake_enemy(const void *owner, uint32_t position) {
    const cub_game *game = owner;
    return enemy_sprite_instance(game, game->awake[position]);
}

static sprite_instance dead_enemy(const void *owner, uint32_t position) {
    const cub_game *game = owner;
    return enemy_sprite_instance(game, game->dead[position]);
}

// One that the map has stays just where its author put it, as a sprite does.
static sprite_instance item_sprite_instance(const void *owner, uint32_t index) {
    const cub_game *game = owner;
    const item it = items_get(game, index);
    if (game->is_taken[index] || !it.tile->picture.frames) {
        return (sprite_instance){0};
    }
    sprite_instance f = standing(it.tile, animation_clock(game), it.at, it.at);
    put_on_floor(game, &f, 0);
    f.radius = index < game->scene->items.count ? 0 : steady_radius_of(&it.tile->picture, f.size);
    f.id = item_id(game, index);
    return f;
}

static sprite_instance dropped_item(const void *owner, uint32_t position) {
    const cub_game *game = owner;
    uint32_t index;
    return items_dropped_by(game, &game->enemies[game->dead[position]], &index)
               ? item_sprite_instance(game, index)
               : (sprite_instance){0};
}

static sprite_instance projectile(vec2 at, vec2 step, const animation *r, const texture *frame,
                                  uint32_t id) {
    const vec2 before = vec2_subtract(at, step);
    return (sprite_instance){frame,
                             PROJECTILE_SIZE,
                             (CELL - PROJECTILE_SIZE) / 2 - CELL / 20,
                             at.x,
                             at.y,
                             before.x,
                             before.y,
                             .glows = true,
                             .radius = steady_radius_of(r, PROJECTILE_SIZE),
                             .id = id};
}

static sprite_instance missile_sprite_instance(const void *owner, uint32_t index) {
    const cub_game *game = owner;
    const missile *m = &game->missiles[index];
    if (!m->shooter) {
        return (sprite_instance){0};
    }
    const animation *r = &missile_owner(game, m)->enemy.missile;
    sprite_instance f =
        projectile(m->at, m->step, r, animation_frame(r, m->age), projectile_id(game, index));
    f.z = m->altitude;
    f.z_before = m->altitude - m->climb;
    return f;
}

static sprite_instance impact_sprite_instance(const void *owner, uint32_t position) {
    const cub_game *game = owner;
    const impact *hit = impact_at(game, position);
    const animation *r = &tile_attack(game_tile(game, hit->tile))->impact;
    if (!r->frames || game_hides_weapon(game, hit->tile)) {
        return (sprite_instance){0};
    }
    sprite_instance f = projectile(hit->at, (vec2){0, 0}, r, once(r, hit->age, IMPACT_TICKS),
                                   projectile_id(game, MAX_MISSILES + position));
    f.z = f.z_before = (int32_t)hit->altitude;
    return f;
}

// Up to the last that holds a missile. Most frames have none.
static uint32_t missile_slots_in_use(const cub_game *game) {
    size_t count = game->has_no_missiles ? 0 : game->layout.lengths[PART_MISSILES];
    while (count > 0 && !game->missiles[count - 1].shooter) {
        count--;
    }
    return (uint32_t)count;
}

void sprites_list(const cub_game *game, sprite_instance_list lists[SPRITE_INSTANCE_LISTS]) {
    const cub_scene *scene = game->scene;
    const sprite_bounds projectiles = {PROJECTILE_SIZE, CELL};
    const sprite_instance_list all[SPRITE_INSTANCE_LISTS] = {
        {sleeping_enemy, game, scene->enemies, scene->enemy_bounds, false},
        {awake_enemy, game, {NULL, game->state->awake_count}, scene->enemy_bounds, false},
        {dead_enemy, game, enemy_dead_cells(game), scene->enemy_bounds, false},
        {item_sprite_instance, game, scene->items, scene->item_bounds, true},
        {dropped_item, game, enemy_dead_cells(game), scene->item_bounds, false},
        {missile_sprite_instance, game, {NULL, missile_slots_in_use(game)}, projectiles, false},
        {impact_sprite_instance, game, {NULL, game->state->impact_count}, projectiles, false},
    };
    memcpy(lists, all, sizeof all);
}

sprite_instance sprites_reflection(const cub_game *game, const view *v) {
    const animation *r = &game->scene->player_picture;
    const game_state *s = game->state;
    if (!r->frames) {
        return (sprite_instance){0};
    }
    const bool is_walking = r->count > 1 && s->pace > WALKING_PACE;
    const fixed frame = is_walking ? 1 + s->stride / STRIDE_A_FRAME % (r->count - 1) : 0;
    const fixed height = MIN(s->player.height, STANDING);
    const int32_t feet = (int32_t)(v->eye_height - s->player.height);
    return (sprite_instance){r->frames[frame],
                             (int32_t)(height * PLAYER_SIZE_TENTHS / 10),
                             0,
                             v->camera.x,
                             v->camera.y,
                             v->camera.x,
                             v->camera.y,
                             .id = UINT32_MAX,
                             .z = feet,
                             .z_before = feet};
}
