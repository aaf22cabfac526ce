#include "sim/crowd.h"

#include "base/macros.h"

// In a crush, a few neighbours say enough, and looking at all would take quadratic time.
enum { MOST_LOOKS = 4 };

static uint32_t *bucket_of(const horde *h, cell c) {
    return &h->buckets[((uint32_t)c.x + (uint32_t)c.y * 0x9E3779B1u / 65536) & h->bucket_mask];
}

void crowd_gather(horde *h) {
    memset(h->buckets, 0, (h->bucket_mask + 1) * sizeof *h->buckets);
    for (uint32_t i = 0; i < h->count; i++) {
        enemy *e = &h->enemies[i];
        if (e->mood != DEAD) {
            uint32_t *first = bucket_of(h, spot_cell(e->at));
            e->next_in_bucket = *first;
            *first = i + 1;
        }
    }
}

static spot push_from(const enemy *e, const enemy *other) {
    if (other == e || !spot_is_within(e->at, other->at, ELBOW_ROOM)) {
        return (spot){0, 0};
    }
    spot away = spot_subtract(e->at, other->at);
    away.x += away.x != 0 ? 0 : e < other ? 1 : -1; // two on one spot must still part
    const fixed distance = spot_rough_length(away);
    return spot_scale(away, 2 * MAX(ELBOW_ROOM - distance, 0), distance);
}

spot crowd_pressure(const horde *h, const enemy *e) {
    // Whoever is near enough stands in one of the four cells round the nearest corner.
    const cell corner = spot_cell(spot_add(e->at, (spot){CELL / 2, CELL / 2}));
    spot sum = {0, 0};
    for (int32_t i = 0; i < 4; i++) {
        uint32_t number = *bucket_of(h, (cell){corner.x - i % 2, corner.y - i / 2});
        for (int looks = 0; number > 0 && looks < MOST_LOOKS; looks++) {
            const enemy *other = &h->enemies[number - 1];
            sum = spot_add(sum, push_from(e, other));
            number = other->next_in_bucket;
        }
    }
    return sum;
}

// Moving away is always allowed, so nobody is ever stuck.
static const enemy *in_the_way(const horde *h, spot from, spot to) {
    for (uint32_t i = 0; i < h->count; i++) {
        const enemy *e = &h->enemies[i];
        if (e->mood != DEAD && spot_is_within(e->at, to, ELBOW_ROOM) &&
            spot_dot(spot_subtract(e->at, from), spot_subtract(to, from)) > 1) {
            return e;
        }
    }
    return NULL;
}

spot crowd_admit(const horde *h, const doors *world, spot from, spot to) {
    const enemy *e = in_the_way(h, from, to);
    if (!e) {
        return to;
    }
    // Keep the part of the step that goes round it.
    const spot toward = spot_subtract(e->at, from);
    const spot around = spot_scale((spot){-toward.y, toward.x}, CELL, spot_length(toward));
    const spot step = spot_scale(around, spot_dot(around, spot_subtract(to, from)), CELL);
    const spot slid = body_move(world, from, step);
    return in_the_way(h, from, slid) ? from : slid;
}
