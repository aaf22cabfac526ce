#include "generate/game/layout.h"

#include "generate/game/passages.h"

// Each room owns the cell behind each of its walls, for the back of an alcove.
enum { WALL_TO_WALL = 3, USES_PER_LEVEL_REPEAT = 4 };

static_assert(MISSION_MAX_SIDE * LAYOUT_PITCH + LAYOUT_MARGIN == CUB_GAME_MAX_SIDE &&
                  2 * LAYOUT_PITCH + LAYOUT_MARGIN == CUB_GAME_MIN_SIDE,
              "the limits are those of the grid");

static int turns_to(const mission_room *r, int side) {
    return (side - direction_opposite(r->entrance) + DIRECTION_COUNT) % DIRECTION_COUNT;
}

static int reach(const level_map *map, int index, int side) {
    const room_shape *shape = &map->sites[index].shape;
    return turns_to(&map->plan.rooms[index], side) % 2 ? shape->width : shape->depth;
}

static bool suits(const prefab *p, const mission_room *r, const theme *look) {
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        if (r->sides[side] && prefab_side(p, turns_to(r, side)).symbol != PREFAB_SOCKET) {
            return false;
        }
    }
    return (p->roles & r->role) && (p->styles & look->styles);
}

// One of the least used, and if possible one that this level does not have yet.
static const prefab *choose_prefab(const level_map *map, int index, rng *random, int *uses) {
    int best = -1, best_cost = 0;
    for (int i = 0; i < prefab_count; i++) {
        if (!suits(&prefab_table[i], &map->plan.rooms[index], map->look)) {
            continue;
        }
        int repeats = uses[i];
        for (int earlier = 0; earlier < index; earlier++) {
            repeats +=
                map->sites[earlier].shape.drawing == &prefab_table[i] ? USES_PER_LEVEL_REPEAT : 0;
        }
        const int cost = 100 * repeats + rng_between(random, 0, 240);
        if (best < 0 || cost < best_cost) {
            best = i;
            best_cost = cost;
        }
    }
    assert(best >= 0);
    uses[best]++;
    return &prefab_table[best];
}

// The rooms of a column share their middle, as do those of a row, so every passage is straight.
static void place_rooms(level_map *map) {
    for (int axis = 0; axis < 2; axis++) {
        int widest[MISSION_MAX_SIDE] = {0}, middle[MISSION_MAX_SIDE];
        for (int i = 0; i < map->plan.room_count; i++) {
            const int at = axis ? map->plan.rooms[i].column : map->plan.rooms[i].row;
            widest[at] = MAX(widest[at], reach(map, i, axis));
        }
        middle[0] = 1 + widest[0];
        for (int at = 1; at < MISSION_MAX_SIDE; at++) {
            middle[at] = middle[at - 1] + widest[at - 1] + WALL_TO_WALL + widest[at];
        }
        for (int i = 0; i < map->plan.room_count; i++) {
            if (axis) {
                map->sites[i].x = middle[map->plan.rooms[i].column];
            } else {
                map->sites[i].y = middle[map->plan.rooms[i].row];
            }
        }
    }
}

static void stamp_room(level_map *map, int index) {
    const room_site *site = &map->sites[index];
    const int facing = direction_opposite(map->plan.rooms[index].entrance);
    for (int ahead = -site->shape.depth; ahead <= site->shape.depth; ahead++) {
        for (int right = -site->shape.width; right <= site->shape.width; right++) {
            map_cell c = room_shape_at(&site->shape, ahead, right);
            c.floor = tiles_is_wall(c.tile) ? 0 : site->floor + c.floor;
            c.ceiling = c.ceiling ? site->floor + c.ceiling : 0;
            *level_cell_towards(map, site->x, site->y, facing, ahead, right) = c;
        }
    }
}

static passage_end socket_of(const level_map *map, int index, int side) {
    const room_site *site = &map->sites[index];
    const mission_room *r = &map->plan.rooms[index];
    const int distance = reach(map, index, side);
    return (passage_end){
        .x = site->x + distance * direction_x[side],
        .y = site->y + distance * direction_y[side],
        .floor = site->floor + prefab_side(site->shape.drawing, turns_to(r, side)).floor,
        .tile = r->sides[side],
    };
}

static void finish_side(level_map *map, int index, int side, rng *random) {
    const mission_room *r = &map->plan.rooms[index];
    if (prefab_side(map->sites[index].shape.drawing, turns_to(r, side)).symbol != PREFAB_SOCKET) {
        return;
    }
    const passage_end near = socket_of(map, index, side);
    if (r->links[side] == NO_ROOM) {
        passage_close(map, near, side, r->role != ROLE_SECRET && !rng_one_in(random, 4));
        return;
    }
    // A passage is dug once, from the end that has its door.
    const passage_end far = socket_of(map, r->links[side], direction_opposite(side));
    const bool is_far_open = far.tile == MARK_FLOOR || far.tile == MARK_PLATE;
    if (is_far_open && (near.tile != MARK_FLOOR || index < r->links[side])) {
        passage_dig(map, near, far, side, random);
    }
}

void layout_build(level_map *map, rng *random, int uses[PREFAB_MAX_COUNT]) {
    for (int y = 0; y < CUB_GAME_MAX_SIDE; y++) {
        for (int x = 0; x < CUB_GAME_MAX_SIDE; x++) {
            *level_cell(map, x, y) = (map_cell){.tile = MARK_WALL};
        }
    }
    // Floors are at whole storeys, where the walls' images are whole, with room for a pit below.
    for (int i = 0; i < map->plan.room_count; i++) {
        const prefab *drawing = choose_prefab(map, i, random, uses);
        room_shape_make(&map->sites[i].shape, drawing, map->look, random);
        map->sites[i].floor = rng_between(random, 1, 2) * STEPS_PER_STOREY;
    }
    place_rooms(map);
    for (int i = 0; i < map->plan.room_count; i++) {
        stamp_room(map, i);
    }
    for (int i = 0; i < map->plan.room_count; i++) {
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            finish_side(map, i, side, random);
        }
    }
}
