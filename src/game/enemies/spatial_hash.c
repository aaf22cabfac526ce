#include "game/enemies/spatial_hash.h"

#include "base/macros.h"
#include "game/enemies/enemy_lists.h"
#include "game/state_memory.h"

// In a dense crowd a few neighbours are enough, and looking at all would take quadratic time.
enum { MAX_NEIGHBOURS = 4 };

static uint32_t bucket_of(const cub_game *game, cell c) {
    return ((uint32_t)c.x + (uint32_t)c.y * 0x9E3779B1u / 65536) &
           (game->layout.lengths[PART_BUCKETS] - 1);
}

// The link in an enemy's bucket that leads to it, or that should.
static uint32_t *link_to(cub_game *game, uint32_t index) {
    uint32_t *link = &game->buckets[game->enemies[index].bucket];
    while (*link > index + 1) {
        link = &game->enemies[*link - 1].next_in_bucket;
    }
    return link;
}

static inline void insert(cub_game *game, uint32_t index) {
    enemy *e = &game->enemies[index];
    e->bucket = bucket_of(game, vec2_cell(e->at));
    uint32_t *link = link_to(game, index);
    e->next_in_bucket = *link;
    *link = index + 1;
}

void spatial_hash_remove(cub_game *game, uint32_t index) {
    *link_to(game, index) = game->enemies[index].next_in_bucket;
}

void spatial_hash_reset(cub_game *game) {
    game_clear_part(game, PART_BUCKETS);
    for (uint32_t i = 0; i < game->scene->enemies.count; i++) {
        insert(game, i);
    }
}

// In these orders only sleeping enemies are ever ahead in a bucket, however dense the crowd is.
void spatial_hash_update(cub_game *game) {
    for (uint32_t i = game->state->awake_count; i-- > 0;) {
        spatial_hash_remove(game, game->awake[i]);
    }
    for (uint32_t i = 0; i < game->state->awake_count; i++) {
        insert(game, game->awake[i]);
    }
}

size_t spatial_hash_sample(const cub_game *game, cell_box box, const enemy **found, size_t room) {
    size_t count = 0;
    for (cell c = box.first; c.y <= box.last.y; c.y++) {
        for (c.x = box.first.x; c.x <= box.last.x; c.x++) {
            uint32_t number = game->buckets[bucket_of(game, c)];
            for (int seen = 0; number > 0 && seen < MAX_NEIGHBOURS && count < room; seen++) {
                found[count] = &game->enemies[number - 1];
                number = found[count++]->next_in_bucket;
            }
        }
    }
    return count;
}

static vec2 push_from(const enemy *e, const enemy *other) {
    if (other == e || !vec2_is_within(e->at, other->at, SEPARATION) ||
        !bodies_are_level(e->altitude, other->altitude)) {
        return (vec2){0, 0};
    }
    vec2 away = vec2_subtract(e->at, other->at);
    away.x += away.x != 0 ? 0 : e < other ? 1 : -1; // two in one place must still separate
    const fixed distance = vec2_rough_length(away);
    return vec2_scale(away, 2 * MAX(SEPARATION - distance, 0), distance);
}

vec2 separation_force(const cub_game *game, const enemy *e) {
    // Whoever is near enough stands in one of the four cells round the nearest corner.
    const cell corner = vec2_cell(vec2_add(e->at, (vec2){CELL / 2, CELL / 2}));
    vec2 sum = {0, 0};
    for (int32_t i = 0; i < 4; i++) {
        uint32_t number =
            game->buckets[bucket_of(game, (cell){corner.x - i % 2, corner.y - i / 2})];
        for (int seen = 0; number > 0 && seen < MAX_NEIGHBOURS; seen++) {
            const enemy *other = &game->enemies[number - 1];
            sum = vec2_add(sum, push_from(e, other));
            number = other->next_in_bucket;
        }
    }
    return sum;
}

// Moving away is always allowed, so nobody is ever stuck.
static const enemy *in_the_way(const cub_game *game, vec2 from, vec2 to) {
    enemy_search near = enemy_search_begin(game, vec2_box(to, SEPARATION));
    for (uint32_t i; enemy_search_next(&near, &i);) {
        const enemy *e = &game->enemies[i];
        if (vec2_is_within(e->at, to, SEPARATION) &&
            bodies_are_level(e->altitude, player_altitude(game)) &&
            vec2_dot(vec2_subtract(e->at, from), vec2_subtract(to, from)) > 1) {
            return e;
        }
    }
    return NULL;
}

vec2 slide_past_enemies(const cub_game *game, const collider *body, vec2 to) {
    const vec2 from = body->at;
    const enemy *e = in_the_way(game, from, to);
    if (!e) {
        return to;
    }
    // Keep the part of the step that goes round it.
    const vec2 toward = vec2_subtract(e->at, from);
    const vec2 around = vec2_scale((vec2){-toward.y, toward.x}, CELL, vec2_length(toward));
    const vec2 step = vec2_scale(around, vec2_dot(around, vec2_subtract(to, from)), CELL);
    const world w = game_world(game);
    const vec2 slid = body_move(&w, body, step);
    return in_the_way(game, from, slid) ? from : slid;
}
