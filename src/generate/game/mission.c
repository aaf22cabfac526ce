#include "generate/game/mission.h"

#include "base/macros.h"
#include "generate/game/tiles.h"

enum { ROOMS_FOR_SECRET = 6, ROOMS_FOR_LOOP = 7, ROOMS_PER_LOCK = 4, TRIES_FOR_LOOP = 500 };

static bool is_on_grid(const mission *m, int column, int row) {
    return column >= 0 && column < m->columns && row >= 0 && row < m->rows;
}

static int room_beside(const mission *m, const mission_room *r, int side) {
    for (int i = 0; i < m->room_count; i++) {
        if (m->rooms[i].column == r->column + direction_x[side] &&
            m->rooms[i].row == r->row + direction_y[side]) {
            return i;
        }
    }
    return NO_ROOM;
}

static bool can_grow(const mission *m, const mission_room *r, int side) {
    return !r->sides[side] && room_beside(m, r, side) == NO_ROOM &&
           is_on_grid(m, r->column + direction_x[side], r->row + direction_y[side]);
}

static mission_room *add_room(mission *m, room_role role, int column, int row, int zone) {
    mission_room *r = &m->rooms[m->room_count++];
    *r = (mission_room){role, column, row, zone, .links = {NO_ROOM, NO_ROOM, NO_ROOM, NO_ROOM}};
    return r;
}

static void join(mission *m, int from, int side, int to, char near_tile, char far_tile) {
    m->rooms[from].sides[side] = near_tile;
    m->rooms[from].links[side] = to;
    m->rooms[to].sides[direction_opposite(side)] = far_tile;
    m->rooms[to].links[direction_opposite(side)] = from;
}

// How well `parent` suits a new room behind `tile`. 0 forbids it.
static int parent_weight(const mission *m, int parent, int zone, char tile) {
    const mission_room *r = &m->rooms[parent];
    const bool is_unlocked = tile == MARK_FLOOR || tile == MARK_DOOR;
    if (r->role == ROLE_START) {
        // No enemy may see the start, so a gate of bars will not do.
        return is_unlocked ? m->room_count == 1 : tile != MARK_GATE;
    }
    if (r->role != ROLE_PLAIN || (is_unlocked && r->zone != zone)) {
        return 0;
    }
    if (is_unlocked) {
        return parent == m->room_count - 1 ? 4 : 1;
    }
    return tile == MARK_SECRET || r->zone == zone - 1 ? 6 : 2;
}

// Adds a room beside one that is there. False if there is no place for it.
static bool grow(mission *m, rng *random, room_role role, int zone, char tile) {
    int parent = NO_ROOM, side = 0, total = 0;
    for (int i = 0; i < m->room_count; i++) {
        for (int s = 0; s < DIRECTION_COUNT; s++) {
            if (can_grow(m, &m->rooms[i], s) &&
                rng_prefers(random, parent_weight(m, i, zone, tile), &total)) {
                parent = i;
                side = s;
            }
        }
    }
    if (parent == NO_ROOM) {
        return false;
    }
    const mission_room *from = &m->rooms[parent];
    mission_room *r =
        add_room(m, role, from->column + direction_x[side], from->row + direction_y[side], zone);
    r->entrance = direction_opposite(side);
    join(m, parent, side, m->room_count - 1, tile, MARK_FLOOR);
    return true;
}

// The side across from the entrance if it is free, or else any free one. -1 if there is none.
static int free_side(const mission_room *r) {
    static const int turns[] = {2, 1, 3, 0};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        const int side = (r->entrance + turns[i]) % DIRECTION_COUNT;
        if (!r->sides[side]) {
            return side;
        }
    }
    return -1;
}

static void place_opener(mission_room *goal, char lock) {
    if (lock == MARK_GATE) {
        goal->sides[free_side(goal)] = MARK_LEVER;
    } else {
        goal->key = lock == MARK_RED_DOOR    ? MARK_RED_KEY
                    : lock == MARK_BLUE_DOOR ? MARK_BLUE_KEY
                                             : MARK_GOLD_KEY;
    }
}

static char any_doorway(rng *random) {
    return rng_one_in(random, 3) ? MARK_FLOOR : MARK_DOOR;
}

// A zone is some plain rooms, and then a dead end: its goal, or the level's exit.
static bool grow_zone(mission *m, rng *random, int zone, int plain_rooms, room_role last) {
    for (int i = 0; i <= plain_rooms; i++) {
        const room_role role = i < plain_rooms ? ROLE_PLAIN : last;
        char tile = any_doorway(random);
        if (i == 0 && zone > 0) {
            tile = m->locks[zone - 1];
        } else if (i == 0 || role == ROLE_ARENA) {
            tile = MARK_DOOR;
        }
        if ((role == ROLE_ARENA && tile == MARK_GATE) || !grow(m, random, role, zone, tile)) {
            return false;
        }
    }
    if (last == ROLE_GOAL) {
        place_opener(&m->rooms[m->room_count - 1], m->locks[zone]);
    }
    return true;
}

static void choose_locks(mission *m, rng *random, int count) {
    char locks[] = {MARK_RED_DOOR, MARK_BLUE_DOOR, MARK_GOLD_DOOR, MARK_GATE};
    for (int i = 0; i < count; i++) {
        const int other = rng_between(random, i, (int)COUNT_OF(locks) - 1);
        m->locks[i] = locks[other];
        locks[other] = locks[i];
    }
    m->lock_count = count;
}

static bool grow_tree(mission *m, rng *random, int rooms, room_role last) {
    choose_locks(m, random, CLAMP(rooms / ROOMS_PER_LOCK, 1, MISSION_MAX_LOCKS));
    const int column = rng_between(random, 0, m->columns - 1);
    const int row = rng_between(random, 0, m->rows - 1);
    mission_room *start = add_room(m, ROLE_START, column, row, 0);
    const bool has_secret = rooms >= ROOMS_FOR_SECRET;
    const int zones = m->lock_count + 1;
    const int plain_rooms = rooms - 1 - zones - has_secret;
    for (int zone = 0; zone < zones; zone++) {
        const int share = plain_rooms / zones + (zone < plain_rooms % zones);
        if (!grow_zone(m, random, zone, share, zone < m->lock_count ? ROLE_GOAL : last)) {
            return false;
        }
    }
    start->entrance = m->rooms[1].entrance;
    return !has_secret || grow(m, random, ROLE_SECRET, m->lock_count, MARK_SECRET);
}

// Bars one goal's doorway, so that the player sees the prize, and must find a portal or a
// teleporter to it.
static void add_warp(mission *m, rng *random) {
    const int zone = rng_between(random, 0, m->lock_count - 1);
    mission_room *goal = NULL, *from = NULL;
    for (int i = 0, total = 0; i < m->room_count; i++) {
        mission_room *r = &m->rooms[i];
        if (r->zone == zone && r->role == ROLE_GOAL) {
            goal = r;
        } else if (r->zone == zone && r->role == ROLE_PLAIN && free_side(r) >= 0 &&
                   rng_prefers(random, 1, &total)) {
            from = r;
        }
    }
    if (goal && from) {
        const char warp = rng_one_in(random, 2) ? MARK_PORTAL : MARK_TELEPORTER;
        from->sides[free_side(from)] = warp;
        goal->sides[free_side(goal)] = warp;
        join(m, (int)(goal - m->rooms), goal->entrance, goal->links[goal->entrance], MARK_WINDOW,
             MARK_FLOOR);
    }
}

static bool may_have_loop(const mission_room *r, int side) {
    return (r->role == ROLE_PLAIN || r->role == ROLE_GOAL) && !r->sides[side] &&
           r->sides[r->entrance] != MARK_WINDOW;
}

// Joins neighbours without letting anyone past a lock. Returns the number of loops.
static int add_loops(mission *m, rng *random) {
    int loops = 0;
    bool has_shortcut = false;
    for (int i = 0; i < m->room_count; i++) {
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            const int later = room_beside(m, &m->rooms[i], side);
            const int back = direction_opposite(side);
            if (later <= i || !may_have_loop(&m->rooms[i], side) ||
                !may_have_loop(&m->rooms[later], back)) {
                continue;
            }
            if (m->rooms[i].zone == m->rooms[later].zone) {
                join(m, i, side, later, any_doorway(random), MARK_FLOOR);
                loops++;
            } else if (!has_shortcut) {
                join(m, i, side, later, MARK_SHORTCUT, MARK_PLATE);
                has_shortcut = true;
                loops++;
            } else if (rng_one_in(random, 2)) {
                join(m, later, back, i, MARK_WINDOW, MARK_FLOOR);
            }
        }
    }
    return loops;
}

// Growth can run into a corner, and then starts again. A few tries are enough as a rule.
void mission_plan(mission *m, rng *random, int columns, int rows, int rooms, bool has_boss) {
    const bool wants_warp = rng_one_in(random, 3);
    for (int tries = 0;; tries++) {
        *m = (mission){.columns = columns, .rows = rows};
        if (!grow_tree(m, random, rooms, has_boss ? ROLE_ARENA : ROLE_EXIT)) {
            continue;
        }
        if (wants_warp) {
            add_warp(m, random);
        }
        if (add_loops(m, random) > 0 || rooms < ROOMS_FOR_LOOP || tries > TRIES_FOR_LOOP) {
            break;
        }
    }
    mission_room *start = &m->rooms[0];
    if (free_side(start) >= 0) {
        start->sides[free_side(start)] = MARK_SIGN;
    }
}
