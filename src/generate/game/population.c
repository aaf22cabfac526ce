#include "generate/game/population.h"

// From stock:cast/cast.legend.
enum { BOLT_DAMAGE = 26, QUIVER_BOLTS = 6, VIAL_HEALTH = 10, POTION_HEALTH = 35 };

// A room's threat grows from the first of these to the second over the game.
enum { FIRST_THREAT = 3, LAST_THREAT = 10, GOAL_THREAT = 2, BOSS_ESCORT_THREAT = 4 };

// Supplies allow for a player who misses every third shot.
enum { SHOTS_PER_TWO_HITS = 3, BOSS_WOUNDS = 105 };

typedef struct enemy_kind {
    char tile;
    int threat;
    int from_progress; // the percentage of the game at which it first comes
    int hits;          // crossbow bolts that kill it
    int wounds;        // the health that a fair player loses to it, on hard
    bool shoots;
} enemy_kind;

static const enemy_kind enemy_kinds[] = {
    {MARK_GUARD, 2, 0, 3, 9, false},    {MARK_GARGOYLE, 1, 0, 1, 5, false},
    {MARK_CULTIST, 3, 10, 2, 14, true}, {MARK_GALE, 3, 25, 2, 6, true},
    {MARK_EYE, 3, 35, 2, 16, true},
};

typedef struct populator {
    level_map *map;
    rng *random;
    int room;
    int bolts_owed, health_owed; // what the enemies so far cost, less the supplies so far
} populator;

// Fills a free spot of the room, chosen by chance. False if it has none of that kind.
static bool put(populator *p, char spot, char tile) {
    const room_site *site = &p->map->sites[p->room];
    const int facing = direction_opposite(p->map->plan.rooms[p->room].entrance);
    const int depth = site->shape.depth, width = site->shape.width;
    map_cell *chosen = NULL;
    int total = 0;
    for (int ahead = -depth; ahead <= depth; ahead++) {
        for (int right = -width; right <= width; right++) {
            map_cell *c = level_cell_towards(p->map, site->x, site->y, facing, ahead, right);
            if (c->spot == spot && rng_prefers(p->random, 1, &total)) {
                chosen = c;
            }
        }
    }
    if (chosen) {
        chosen->tile = tile;
        chosen->spot = 0;
    }
    return chosen != NULL;
}

static bool put_item(populator *p, char tile) {
    return put(p, SPOT_ITEM, tile) || put(p, SPOT_ENEMY, tile);
}

static void put_prize(populator *p, char tile) {
    if (!put(p, SPOT_PRIZE, tile)) {
        put_item(p, tile);
    }
}

static void owe_hits(populator *p, int hits) {
    p->bolts_owed += (hits * SHOTS_PER_TWO_HITS + 1) / 2;
}

static const enemy_kind *choose_enemy(populator *p, int progress) {
    const enemy_kind *chosen = &enemy_kinds[0];
    int total = 0;
    for (size_t i = 0; i < COUNT_OF(enemy_kinds); i++) {
        const enemy_kind *kind = &enemy_kinds[i];
        const int weight = kind->tile == p->map->look->favourite_enemy ? 2 : 1;
        if (progress >= kind->from_progress && rng_prefers(p->random, weight, &total)) {
            chosen = kind;
        }
    }
    return chosen;
}

// An eye cannot move, so it stands only on a perch, where it is in nobody's way.
static bool put_enemy(populator *p, const enemy_kind *kind) {
    const bool placed = (kind->shoots && put(p, SPOT_PERCH, kind->tile)) ||
                        (kind->tile != MARK_EYE && put(p, SPOT_ENEMY, kind->tile));
    if (placed) {
        owe_hits(p, kind->hits);
        p->bolts_owed -= kind->tile == MARK_CULTIST ? QUIVER_BOLTS / 2 : 0; // it drops a quiver
        p->health_owed += kind->wounds;
    }
    return placed;
}

// Two kinds take turns, so that each fight has a character. Guards make up what they cannot.
static void add_fight(populator *p, int threat, int progress) {
    const enemy_kind *kinds[3];
    kinds[0] = choose_enemy(p, progress);
    kinds[1] = choose_enemy(p, progress);
    kinds[2] = &enemy_kinds[0];
    for (int round = 0; round < LAST_THREAT; round++) {
        const enemy_kind *kind = kinds[round < LAST_THREAT - 2 ? round % 2 : 2];
        if (kind->threat <= threat && put_enemy(p, kind)) {
            threat -= kind->threat;
        }
    }
}

// What finds no place here stays owed, and goes in the next room.
static void add_supplies(populator *p) {
    for (bool placed = true; placed;) {
        placed = false;
        if (p->bolts_owed > 0 && put_item(p, MARK_QUIVER)) {
            p->bolts_owed -= QUIVER_BOLTS;
            placed = true;
        }
        const bool is_large = p->health_owed > 2 * VIAL_HEALTH;
        if (p->health_owed > 0 && put_item(p, is_large ? MARK_POTION : MARK_VIAL)) {
            p->health_owed -= is_large ? POTION_HEALTH : VIAL_HEALTH;
            placed = true;
        }
    }
}

static void fill_start(populator *p, level_place place) {
    put(p, SPOT_PRIZE, "NESW"[direction_opposite(p->map->plan.rooms[0].entrance)]);
    if (place.index > 0) {
        put_item(p, MARK_QUIVER);
        put_item(p, MARK_POTION);
    }
}

static void fill_secret(populator *p) {
    put_prize(p, MARK_TREASURE);
    put_item(p, MARK_ARMOUR);
    put_item(p, MARK_POTION);
    put_item(p, MARK_QUIVER);
    while (put(p, SPOT_ITEM, MARK_COINS)) {
    }
}

static void fill_arena(populator *p, int progress, const boss_kind *boss) {
    put(p, SPOT_PRIZE, MARK_BOSS);
    put_item(p, MARK_ARMOUR);
    owe_hits(p, boss->health / BOLT_DAMAGE + 1);
    p->health_owed += BOSS_WOUNDS;
    add_fight(p, BOSS_ESCORT_THREAT, progress);
    add_supplies(p);
}

static void fill_room(populator *p, level_place place, int progress) {
    const mission_room *r = &p->map->plan.rooms[p->room];
    const bool is_first = p->room == 1;
    if (r->key || r->role == ROLE_EXIT) {
        put(p, SPOT_PRIZE, r->key ? r->key : MARK_EXIT);
    }
    if (is_first && place.index == 0) {
        put_prize(p, MARK_CROSSBOW);
    }
    if (is_first && place.index == place.count / 2) {
        put_prize(p, MARK_CANNON);
    }
    if (r->role == ROLE_GOAL && r->zone == 0) {
        put_prize(p, MARK_ARMOUR);
    }
    int threat = FIRST_THREAT + (LAST_THREAT - FIRST_THREAT) * progress / 100;
    if (r->role == ROLE_GOAL) {
        threat += GOAL_THREAT;
    } else if (is_first || r->role == ROLE_EXIT || rng_one_in(p->random, 6)) {
        threat = threat * 2 / 3;
    }
    // Until the crossbow is found, no enemy shoots.
    add_fight(p, threat, is_first && place.index == 0 ? 0 : progress);
    add_supplies(p);
    put(p, SPOT_PRIZE, rng_one_in(p->random, 4) ? MARK_TREASURE : MARK_COINS);
    put(p, SPOT_ITEM, MARK_COINS);
}

void population_add(level_map *map, rng *random, level_place place, const boss_kind *boss) {
    populator p = {.map = map, .random = random};
    const int rooms = map->plan.room_count;
    for (p.room = 0; p.room < rooms; p.room++) {
        const int progress = 100 * (place.index * rooms + p.room) / (place.count * rooms);
        switch (map->plan.rooms[p.room].role) {
        case ROLE_START:
            fill_start(&p, place);
            break;
        case ROLE_SECRET:
            fill_secret(&p);
            break;
        case ROLE_ARENA:
            fill_arena(&p, progress, boss);
            break;
        default:
            fill_room(&p, place, progress);
            break;
        }
    }
}
