#include "generate/game/passages.h"

#include <stdlib.h>

enum {
    HEADROOM = 6,
    LIFT_PLACE = 2,        // cells from the door, so that there is a place to wait
    LENGTH_FOR_GALLERY = 7 // a level passage this long is three cells wide
};

typedef struct passage {
    level_map *map;
    passage_end near, far;
    int direction, length;
} passage;

static map_cell *passage_cell(const passage *p, int along, int right) {
    return level_cell_towards(p->map, p->near.x, p->near.y, p->direction, along, right);
}

static void dig(const passage *p, int along, int right, char tile, int floor) {
    const bool is_end = along == 0 || along == p->length - 1;
    *passage_cell(p, along, right) =
        (map_cell){.tile = tile,
                   .floor = floor,
                   .ceiling = floor + (is_end ? (int)STEPS_PER_STOREY : HEADROOM)};
}

static void dig_lamp_niches(const passage *p, int along) {
    const int floor = passage_cell(p, along, 0)->floor;
    dig(p, along, -1, MARK_LAMP, floor);
    dig(p, along, 1, MARK_LAMP, floor);
}

static void dig_level(const passage *p) {
    const bool is_gallery = p->length >= LENGTH_FOR_GALLERY;
    for (int i = 0; i < p->length; i++) {
        dig(p, i, 0, MARK_FLOOR, p->near.floor);
        if (is_gallery && i >= 2 && i < p->length - 2) {
            const char tile = i == 2 || i == p->length - 3 ? MARK_CLUTTER : MARK_FLOOR;
            dig(p, i, -1, tile, p->near.floor);
            dig(p, i, 1, tile, p->near.floor);
        }
    }
    passage_cell(p, p->length / 2, 0)->tile = MARK_LANTERN;
}

static void dig_stairs(const passage *p) {
    const int first = MAX(1, (p->length - 3) / 2);
    const int slope = p->far.floor > p->near.floor ? 1 : -1;
    for (int i = 0; i < p->length; i++) {
        const int climbed = CLAMP(i - first + 1, 0, STEPS_PER_STOREY);
        // In a room's wall, a step's side would show above the doorway too.
        const bool is_step = i >= MAX(first - 1, 1) && i <= MIN(first + 3, p->length - 2);
        dig(p, i, 0, is_step ? MARK_STEP : MARK_FLOOR, p->near.floor + slope * climbed);
    }
    dig_lamp_niches(p, first + 1);
}

static void dig_lift(const passage *p) {
    const int low = MIN(p->near.floor, p->far.floor), high = MAX(p->near.floor, p->far.floor);
    for (int i = 0; i < p->length; i++) {
        dig(p, i, 0, MARK_FLOOR, i < LIFT_PLACE ? p->near.floor : p->far.floor);
    }
    *passage_cell(p, LIFT_PLACE, 0) = (map_cell){
        .tile = high - low > STEPS_PER_STOREY ? MARK_HIGH_LIFT : MARK_LIFT,
        .floor = low,
        .ceiling = high + HEADROOM,
    };
    dig_lamp_niches(p, LIFT_PLACE - 1);
}

void passage_dig(level_map *map, passage_end near, passage_end far, int direction, rng *random) {
    const passage p = {map, near, far, direction, abs(far.x - near.x) + abs(far.y - near.y) + 1};
    const int rise = abs(far.floor - near.floor);
    if (rise == 0) {
        dig_level(&p);
    } else if (rise > STEPS_PER_STOREY || (near.tile != MARK_WINDOW && rng_one_in(random, 6))) {
        dig_lift(&p);
    } else {
        dig_stairs(&p);
    }
    if (near.tile != MARK_FLOOR) {
        passage_cell(&p, 0, 0)->tile = near.tile;
    }
    if (far.tile != MARK_FLOOR) {
        passage_cell(&p, p.length - 1, 0)->tile = far.tile;
    }
}

// An image repeats up a tall wall, so a sign or an ornament goes at the back of a low alcove.
void passage_close(level_map *map, passage_end end, int direction, bool may_decorate) {
    map_cell *in_wall = level_cell(map, end.x, end.y);
    map_cell *behind = level_cell_towards(map, end.x, end.y, direction, 1, 0);
    map_cell alcove = {
        .tile = MARK_FLOOR, .floor = end.floor, .ceiling = end.floor + STEPS_PER_STOREY};
    if (end.tile == MARK_LEVER || end.tile == MARK_PORTAL) {
        in_wall->tile = end.tile;
    } else if (end.tile == MARK_TELEPORTER) {
        alcove.tile = MARK_TELEPORTER;
        *in_wall = alcove;
    } else if (end.tile == MARK_SIGN || may_decorate) {
        *in_wall = alcove;
        behind->tile = end.tile == MARK_SIGN ? MARK_SIGN : MARK_ORNAMENT;
    }
}
