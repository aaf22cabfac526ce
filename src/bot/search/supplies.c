#include "bot/search/supplies.h"

#include "game/item_list.h"

enum {
    LOW_HEALTH = 40,
    COMFORTABLE_AMMO = 40,
    TREASURE_DETOUR = 3 * COST_OF_CELL,
    SHORT_DETOUR = 6 * COST_OF_CELL,
    FAIR_DETOUR = 20 * COST_OF_CELL,
    LONG_DETOUR = 100 * COST_OF_CELL,
    ANY_DETOUR = 100000 * COST_OF_CELL,
};

goal goal_of_item(const sandbox *w, uint32_t index) {
    const cell c = vec2_cell(items_get(w->game, index).at);
    return (goal){GOAL_ITEM, index, c, nav_node(&w->nav.graph, c), vec2_cell_center(c)};
}

static bool is_disarmed(const cub_game *game, const orders *main) {
    const bool has_enemies = game->state->dead_count < game->scene->enemies.count;
    return main->goal.kind == GOAL_KILL ? combat_reach(game) <= CLOSE_RANGE
                                        : has_enemies && combat_reach(game) == 0;
}

static bool is_vital(const cub_game *game, const orders *main, const pickup *gives) {
    return (gives->health > 0 && game->state->inventory.health < LOW_HEALTH) ||
           (gives->ammo > 0 && is_disarmed(game, main));
}

// The most that it is worth adding to the route.
static uint64_t worth_of(const cub_game *game, const orders *main, const pickup *gives) {
    const inventory_state *has = &game->state->inventory;
    uint64_t worth = gives->score > 0 ? TREASURE_DETOUR : 0;
    if (gives->health > 0 && has->health + MIN(gives->health, FULL_HEALTH) / 2 <= MAX_HEALTH) {
        worth += has->health < FULL_HEALTH ? FAIR_DETOUR : SHORT_DETOUR;
    }
    if (gives->armour > 0 && has->armour + MIN(gives->armour, FULL_HEALTH) / 2 <= MAX_ARMOUR) {
        worth += has->armour < FULL_HEALTH / 2 ? FAIR_DETOUR : SHORT_DETOUR;
    }
    if (gives->ammo > 0 && has->ammo < MAX_AMMO) {
        worth += has->ammo < COMFORTABLE_AMMO ? FAIR_DETOUR : SHORT_DETOUR;
    }
    if (is_vital(game, main, gives)) {
        worth += combat_reach(game) == 0 && gives->ammo > 0 ? ANY_DETOUR : LONG_DETOUR;
    }
    return MIN(worth * main->tactics.greed, ANY_DETOUR);
}

static bool is_shunned(const shunned_items *shunned, uint32_t index) {
    bool any = false;
    for (uint32_t i = 0; i < shunned->count; i++) {
        any |= shunned->indices[i] == index;
    }
    return any;
}

// An item that sends is a goal of its own, since taking it may shut a way.
static uint64_t worth_of_item(const sandbox *w, const orders *main, const shunned_items *shunned,
                              uint32_t index) {
    if (w->game->is_taken[index] || (main->goal.kind == GOAL_ITEM && main->goal.index == index)) {
        return 0;
    }
    const tile *t = items_get(w->game, index).tile;
    const bool is_fit = !label_is_set(&t->sends) && !is_shunned(shunned, index) &&
                        cost_field_at(&w->to_goal, goal_of_item(w, index).node) != UNREACHED;
    return is_fit ? worth_of(w->game, main, &t->item.gives) : 0;
}

bool supplies_choose(sandbox *w, const orders *main, const shunned_items *shunned, supply *found) {
    const cub_game *game = w->game;
    uint64_t most = 0;
    for (uint32_t i = 0; i < game->state->item_count; i++) {
        const uint64_t worth = worth_of_item(w, main, shunned, i);
        most = MAX(most, worth);
    }
    if (most == 0 || shunned->count == MAX_SHUNNED) {
        return false;
    }
    const uint32_t here = sandbox_player_node(w);
    const uint32_t radius = (uint32_t)most + SHORT_DETOUR;
    cost_field_search_from(&w->from_player, here, &w->nav, game, SEARCH_OUTWARDS, radius);
    found->cost = UNREACHED;
    for (uint32_t i = 0; i < game->state->item_count; i++) {
        const goal g = goal_of_item(w, i);
        const uint32_t cost = cost_field_at(&w->from_player, g.node);
        const uint64_t worth = cost < found->cost ? worth_of_item(w, main, shunned, i) : 0;
        if (worth == 0 || cost > worth + SHORT_DETOUR) {
            continue;
        }
        const bool is_urgent = is_vital(game, main, &items_get(game, i).tile->item.gives);
        const uint64_t by_item = (uint64_t)cost + w->to_goal.costs[g.node];
        if (by_item <= w->to_goal.costs[here] + worth &&
            (is_urgent || w->pilot.target == NO_ENEMY)) {
            *found = (supply){g, cost, is_urgent};
        }
    }
    return found->cost != UNREACHED;
}
