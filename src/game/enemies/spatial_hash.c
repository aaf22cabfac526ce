#include "game/enemies/spatial_hash.h"

#include "base/macros.h"
#include "game/enemies/enemy_lists.h"

// In a crush, a few neighbours say enough, and looking at all would take quadratic time.
enum { MOST_LOOKS = 4 };

static uint32_t bucket_of(const enemy_pool *h, cell c) {
    return ((uint32_t)c.x + (uint32_t)c.y * 0x9E3779B1u / 65536) & h->bucket_mask;
}

// The link in an enemy's bucket that leads to it, or that should.
static uint32_t *link_to(enemy_pool *h, uint32_t index) {
    uint32_t *link = &h->buckets[h->enemies[index].bucket];
    while (*link > index + 1) {
        link = &h->enemies[*link - 1].next_in_bucket;
    }
    return link;
}

static inline void insert(enemy_pool *h, uint32_t index) {
    enemy *e = &h->enemies[index];
    e->bucket = bucket_of(h, vec2_cell(e->at));
    uint32_t *link = link_to(h, index);
    e->next_in_bucket = *link;
    *link = index + 1;
}

void crowd_remove(enemy_pool *h, uint32_t index) {
    *link_to(h, index) = h->enemies[index].next_in_bucket;
}

void crowd_reset(enemy_pool *h) {
    memset(h->buckets, 0, (h->bucket_mask + 1) * sizeof *h->buckets);
    for (uint32_t i = 0; i < h->count; i++) {
        insert(h, i);
    }
}

// In these orders only sleeping enemies are ever ahead in a bucket, however dense the crowd is.
void crowd_gather(enemy_pool *h) {
    for (uint32_t i = h->awake_count; i-- > 0;) {
        crowd_remove(h, h->awake[i]);
    }
    for (uint32_t i = 0; i < h->awake_count; i++) {
        insert(h, h->awake[i]);
    }
}

static vec2 push_from(const enemy *e, const enemy *other) {
    if (other == e || !vec2_is_within(e->at, other->at, ELBOW_ROOM)) {
        return (vec2){0, 0};
    }
    vec2 away = vec2_subtract(e->at, other->at);
    away.x += away.x != 0 ? 0 : e < other ? 1 : -1; // two on one spot must still part
    const fixed distance = vec2_rough_length(away);
    return vec2_scale(away, 2 * MAX(ELBOW_ROOM - distance, 0), distance);
}

vec2 crowd_pressure(const enemy_pool *h, const enemy *e) {
    // Whoever is near enough stands in one of the four cells round the nearest corner.
    const cell corner = vec2_cell(vec2_add(e->at, (vec2){CELL / 2, CELL / 2}));
    vec2 sum = {0, 0};
    for (int32_t i = 0; i < 4; i++) {
        uint32_t number = h->buckets[bucket_of(h, (cell){corner.x - i % 2, corner.y - i / 2})];
        for (int looks = 0; number > 0 && looks < MOST_LOOKS; looks++) {
            const enemy *other = &h->enemies[number - 1];
            sum = vec2_add(sum, push_from(e, other));
            number = other->next_in_bucket;
        }
    }
    return sum;
}

// Moving away is always allowed, so nobody is ever stuck.
static const enemy *in_the_way(const enemy_pool *h, const cub_scene *scene, vec2 from, vec2 to) {
    enemy_search near = enemy_search_begin(h, scene, vec2_box(to, ELBOW_ROOM));
    for (uint32_t i; enemy_search_next(&near, &i);) {
        const enemy *e = &h->enemies[i];
        if (vec2_is_within(e->at, to, ELBOW_ROOM) &&
            vec2_dot(vec2_subtract(e->at, from), vec2_subtract(to, from)) > 1) {
            return e;
        }
    }
    return NULL;
}

vec2 crowd_admit(const enemy_pool *h, const doors *all_doors, vec2 from, vec2 to) {
    const enemy *e = in_the_way(h, all_doors->scene, from, to);
    if (!e) {
        return to;
    }
    // Keep the part of the step that goes round it.
    const vec2 toward = vec2_subtract(e->at, from);
    const vec2 around = vec2_scale((vec2){-toward.y, toward.x}, CELL, vec2_length(toward));
    const vec2 step = vec2_scale(around, vec2_dot(around, vec2_subtract(to, from)), CELL);
    const vec2 slid = body_move(&all_doors->world, from, step);
    return in_the_way(h, all_doors->scene, from, slid) ? from : slid;
}
