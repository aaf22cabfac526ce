#include "format/check/solver/kill_cost.h"

// Up to this health the cheapest mix of weapons is found exactly, as an unbounded knapsack.
enum { MAX_EXACT_HEALTH = 2048 };

typedef struct pellet {
    uint32_t damage;
    rounds cost;
} pellet;

typedef struct pellet_list {
    pellet items[MAX_GRAPH_TILES];
    size_t count;
    uint32_t damage_divisor, cost_divisor;
} pellet_list;

static uint32_t gcd(uint32_t a, uint32_t b) {
    while (b > 0) {
        const uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static pellet_list pellets_of(const level_graph *graph, const weapon_set *weapons) {
    pellet_list all = {.count = 0};
    for (size_t i = 0; i < graph->tile_count; i++) {
        const graph_tile *t = &graph->tiles[i];
        if (weapons->has[i] && t->damage > 0) {
            all.items[all.count++] = (pellet){t->damage, (rounds)t->cost * ONE_ROUND / t->pellets};
            all.damage_divisor = gcd(all.damage_divisor, t->damage);
            all.cost_divisor = gcd(all.cost_divisor, t->cost);
        }
    }
    return all;
}

// All the damage at the best price. That is exact for one weapon, and never too much for several.
static rounds lower_bound(const pellet_list *all, uint32_t health) {
    const uint32_t unit = MAX(all->damage_divisor, 1);
    const uint64_t damage = (uint64_t)(health + unit - 1) / unit * unit;
    rounds least = CANNOT_KILL;
    for (const pellet *p = all->items; p < all->items + all->count; p++) {
        least = MIN(least, damage * p->cost / p->damage);
    }
    return least;
}

static rounds cheapest(const pellet_list *all, const rounds *by_health, uint32_t health) {
    rounds least = CANNOT_KILL;
    for (const pellet *p = all->items; p < all->items + all->count; p++) {
        least = MIN(least, p->cost + by_health[health - MIN(p->damage, health)]);
    }
    return least;
}

uint64_t kill_costs_update(kill_costs *costs, const level_graph *graph, const weapon_set *weapons) {
    if (costs->shot > 0 && memcmp(&costs->weapons, weapons, sizeof *weapons) == 0) {
        return 0;
    }
    const pellet_list all = pellets_of(graph, weapons);
    costs->weapons = *weapons;
    costs->shot = (rounds)MAX(all.cost_divisor, 1) * ONE_ROUND;

    rounds by_health[MAX_EXACT_HEALTH + 1];
    by_health[0] = 0;
    uint32_t known = 0;
    for (size_t i = 0; i < graph->tile_count; i++) {
        const graph_tile *t = &graph->tiles[i];
        if (t->kind != TILE_ENEMY) {
            continue;
        }
        const bool is_exact = all.count > 1 && t->health <= MAX_EXACT_HEALTH;
        for (; is_exact && known < t->health; known++) {
            by_health[known + 1] = cheapest(&all, by_health, known + 1);
        }
        costs->of[i] = is_exact ? by_health[t->health] : lower_bound(&all, t->health);
    }
    return (known + graph->tile_count) * all.count;
}
