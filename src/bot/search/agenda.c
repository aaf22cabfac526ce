#include "bot/search/agenda.h"

#include <stdlib.h>

#include "base/hash.h"
#include "bot/search/supplies.h"
#include "bot/search/vantage.h"
#include "game/doors.h"
#include "game/item_list.h"
#include "game/state_memory.h"

// Goals are ranked by tier, and within one by the cost of getting there.
typedef enum tier {
    TIER_ENDING,
    TIER_FLEETING, // it has just come into reach, by a mechanism that is still moving
    TIER_SAFE_GAIN,
    TIER_EXIT,
    TIER_SAFE_MECHANISM,
    TIER_WAIT,
    TIER_ONE_WAY, // from there the player cannot come back
    TIER_REPEAT,  // it has been done before, or is another way to do the same
    TIER_LAST_EXIT,
    TIER_IDLE,
    TIER_IMPROVISED,
} tier;

enum {
    FRONTIER_SAMPLE = 8,
    SWITCH_RADIUS = 2,
    FAR_SIDE = CELL / 2 - BODY_RADIUS,
    COST_OF_HUNT = 20 * COST_OF_CELL
};

typedef struct listing {
    agenda *agenda;
    sandbox *w;
    const strategy *strategy;
    const history *past;
    size_t first; // where the goals of this checkpoint begin
} listing;

static bool is_gain(const cub_game *game, const tile *item_tile) {
    const label_set keys = player_keys(game);
    const label_set weapons = player_weapons(game);
    const pickup *gives = &item_tile->item.gives;
    return (label_is_set(&gives->key) && !label_set_has(&keys, &gives->key)) ||
           (label_is_set(&gives->weapon) && !label_set_has(&weapons, &gives->weapon));
}

// Whether a pulse from this tile would move anything.
static bool has_effect(const cub_game *game, const tile *sender) {
    const cub_scene *scene = game->scene;
    bool any = false;
    if (!label_is_set(&sender->sends)) {
        return false;
    }
    for (uint32_t i = 0; i < scene->doors.count; i++) {
        const tile *t = tile_at(scene, scene->doors.cells[i]);
        any |= label_equals(&t->receives, &sender->sends) &&
               (!game->doors[i].wants_open || t->door.wait > 0);
    }
    for (uint32_t i = 0; i < scene->mechanisms.lift_count; i++) {
        any |= label_equals(&tile_at(scene, game->lifts[i].at)->receives, &sender->sends);
    }
    return any;
}

static bool was_in_reach(const listing *l, const goal *g) {
    for (size_t i = l->past->earlier; i < l->first; i++) {
        const goal *old = &l->agenda->goals[i].goal;
        if (old->kind == g->kind && old->index == g->index &&
            (g->kind == GOAL_KILL || cell_equals(old->at, g->at))) {
            return true;
        }
    }
    return false;
}

static void add(listing *l, goal g, tier rank, uint32_t cost) {
    sandbox *w = l->w;
    agenda *a = l->agenda;
    const bool is_one_way =
        g.kind != GOAL_EXIT && cost_field_at(&w->to_player, g.node) == UNREACHED;
    if (rank != TIER_ENDING && rank < TIER_REPEAT && g.kind != GOAL_WAIT &&
        mechanisms_are_busy(w->game) && !was_in_reach(l, &g)) {
        rank = TIER_FLEETING;
    } else if (is_one_way && rank < TIER_ONE_WAY) {
        rank = TIER_ONE_WAY;
    }
    if (l->strategy->shuffle) {
        const uint64_t noise = hash_number(hash_number(l->strategy->shuffle, a->count), g.node);
        cost = (uint32_t)(noise >> 40);
        rank = noise >> 38 & 3 || rank == TIER_ENDING ? rank : TIER_SAFE_GAIN;
    }
    ranked_goal *goals =
        arena_grow(&w->memory, a->goals, &a->capacity, a->count + 1, sizeof *goals);
    if (!goals) {
        return;
    }
    a->goals = goals;
    const ranked_goal added = {g, (uint64_t)rank << 32 | cost};
    size_t i = a->count++;
    for (; i > l->first && goals[i - 1].rank > added.rank; i--) {
        goals[i] = goals[i - 1];
    }
    goals[i] = added;
}

static void add_if_in_reach(listing *l, goal g, tier rank) {
    const uint32_t cost = cost_field_at(&l->w->from_player, g.node);
    if (cost != UNREACHED) {
        add(l, g, rank, cost);
    }
}

// For a switch or a plate. To work the same one twice running is seldom of use.
static tier tier_of_sender(const listing *l, cell c) {
    const cub_scene *scene = l->w->game->scene;
    bool is_latest = true;
    for (size_t i = l->past->count; i-- > 0;) {
        const goal *g = &l->past->goals[i];
        if ((g->kind == GOAL_SWITCH && cell_equals(g->at, c)) ||
            (g->kind == GOAL_PLATE && tile_at(scene, g->at) == tile_at(scene, c))) {
            return is_latest ? TIER_IDLE : TIER_REPEAT;
        }
        is_latest &= g->kind == GOAL_WAIT;
    }
    return TIER_SAFE_MECHANISM;
}

static void list_items(listing *l) {
    const cub_game *game = l->w->game;
    for (uint32_t i = 0; i < game->state->item_count; i++) {
        const tile *t = items_get(game, i).tile;
        if (game->is_taken[i]) {
            continue;
        }

        if (is_gain(game, t) || has_effect(game, t)) {
            add_if_in_reach(l, goal_of_item(l->w, i),
                            is_gain(game, t) ? TIER_SAFE_GAIN : TIER_SAFE_MECHANISM);
        } else if (label_is_set(&t->sends) ||
                   (l->strategy->is_daring && t->item.gives.ammo > 0 &&
                    cost_field_at(&l->w->to_player, goal_of_item(l->w, i).node) == UNREACHED)) {
            add_if_in_reach(l, goal_of_item(l->w, i), TIER_REPEAT);
        }
    }
}

static void list_enemies(listing *l) {
    sandbox *w = l->w;
    const cub_game *game = w->game;
    for (uint32_t i = 0; i < game->scene->enemies.count; i++) {
        const enemy *e = &game->enemies[i];
        const tile *t = enemy_tile(game, e);
        const tile *drop = game_tile(game, t->enemy.drops);
        const bool gains = drop && is_gain(game, drop);
        const bool supplies = drop && drop->item.gives.ammo > 0 && l->strategy->tactics.closes_in;
        if (e->ai_state == DEAD ||
            !(gains || supplies || has_effect(game, t) || (drop && has_effect(game, drop)))) {
            continue;
        }
        const goal g = {GOAL_KILL, i, vec2_cell(e->at), nav_node(&w->nav.graph, vec2_cell(e->at)),
                        e->at};
        const uint32_t cost = cost_field_at(&w->from_player, g.node);
        // One that the player cannot walk to may yet be shot, or come by itself.
        if (cost == UNREACHED && vantage_can_attack(w, i)) {
            add(l, (goal){GOAL_KILL, i, g.at, w->from_player.reached[0], g.point},
                TIER_SAFE_MECHANISM, UNREACHED);
        } else if (cost == UNREACHED) {
            if (t->enemy.speed > 0 || combat_reach(game) == 0) {
                add(l, g, TIER_IDLE, 0);
            }
        } else {
            add(l, g,
                gains                           ? TIER_SAFE_GAIN
                : combat_enemy_matters(game, e) ? TIER_SAFE_MECHANISM
                                                : TIER_REPEAT,
                cost + COST_OF_HUNT);
        }
    }
}

static bool is_on_moving_floor(const cub_game *game, cell c, const tile *sender) {
    const tile *t = tile_at(game->scene, c);
    return tile_is_lift(t) && label_equals(&t->receives, &sender->sends);
}

// False if the switch cannot be used from anywhere in that cell.
static bool rank_switch_place(sandbox *w, cell target, cell place, ranked_goal *found) {
    const uint32_t node = nav_node(&w->nav.graph, place);
    const uint32_t cost = cost_field_at(&w->from_player, node);
    if (cost == UNREACHED || tile_at(w->game->scene, place)->kind == TILE_EXIT) {
        return false;
    }
    const vec2 center = vec2_cell_center(target);
    const vec2 middle = vec2_cell_center(place);
    const bool is_beside = abs(place.x - target.x) + abs(place.y - target.y) == 1;
    const bool is_one_way = cost_field_at(&w->to_player, node) == UNREACHED;
    *found =
        (ranked_goal){{GOAL_SWITCH, 0, target, node, middle},
                      (uint64_t)is_one_way << 32 | (cost + (is_beside ? 0u : 4 * COST_OF_CELL))};
    if (is_beside && vantage_reaches_switch(w, target, node, middle)) {
        return true;
    }
    found->goal.point = (vec2){CLAMP(center.x, middle.x - FAR_SIDE, middle.x + FAR_SIDE),
                               CLAMP(center.y, middle.y - FAR_SIDE, middle.y + FAR_SIDE)};
    return vantage_reaches_switch(w, target, node, found->goal.point);
}

// The best place is near the switch and near the player. One on a lift that the switch moves is
// another matter, and so, if time is short, is one as far off as the arm reaches.
static void list_switch(listing *l, cell target, tier rank) {
    sandbox *w = l->w;
    const tile *t = tile_at(w->game->scene, target);
    const int32_t side = 2 * SWITCH_RADIUS + 1;
    ranked_goal standing = {.rank = UINT64_MAX};
    ranked_goal riding = standing;
    for (int32_t i = 0; i < side * side; i++) {
        const cell c = {target.x + i % side - SWITCH_RADIUS, target.y + i / side - SWITCH_RADIUS};
        ranked_goal here;
        if (rank_switch_place(w, target, c, &here)) {
            ranked_goal *best = is_on_moving_floor(w->game, c, t) ? &riding : &standing;
            *best = here.rank < best->rank ? here : *best;
            if (l->strategy->is_daring) {
                add_if_in_reach(l, here.goal, TIER_IDLE);
            }
        }
    }
    if (standing.rank != UINT64_MAX) {
        add(l, standing.goal, rank, (uint32_t)standing.rank);
    }
    if (riding.rank != UINT64_MAX) {
        // A ride up is more often the point than a ride down.
        const uint32_t cost = (uint32_t)riding.rank;
        const uint32_t lift = lift_index(w->game, w->nav.graph.cells[riding.goal.node]);
        add(l, riding.goal, rank,
            w->game->lifts[lift].wants_top ? 2 * cost + COST_OF_HUNT : cost / 2);
    }
}

static void list_switches(listing *l) {
    const cub_game *game = l->w->game;
    const cell_list *all = &game->scene->mechanisms.switches;
    game_copy(l->w->scratch, game);
    for (uint32_t i = 0; i < all->count; i++) {
        if (has_effect(game, tile_at(game->scene, all->cells[i]))) {
            list_switch(l, all->cells[i], tier_of_sender(l, all->cells[i]));
        }
    }
}

static goal goal_at(const sandbox *w, goal_kind kind, uint32_t node) {
    return (goal){kind, 0, w->nav.graph.cells[node], node, nav_center(&w->nav.graph, node)};
}

// A plate under the player works again only after a step off it.
static void list_steps_off(listing *l, uint32_t node) {
    const nav_graph *g = &l->w->nav.graph;
    for (uint32_t i = g->first_out[node]; i < g->first_out[node + 1]; i++) {
        if (g->edges[i].kind != MOVE_LEAP) {
            add_if_in_reach(l, goal_at(l->w, GOAL_VISIT, g->edges[i].to), TIER_IDLE);
        }
    }
}

// Of the cells of one tile, the nearest comes first.
static void list_floors(listing *l) {
    const sandbox *w = l->w;
    bool is_listed[TILE_COUNT] = {0};
    for (uint32_t i = 0; i < w->from_player.reached_count; i++) {
        const uint32_t node = w->from_player.reached[i];
        const tile *t = tile_at(w->game->scene, w->nav.graph.cells[node]);
        bool *has_one = &is_listed[game_character(w->game, t)];
        if (t->kind == TILE_EXIT && !*has_one) {
            const tier leaving = l->strategy->leaves_last ? TIER_LAST_EXIT : TIER_EXIT;
            add_if_in_reach(l, goal_at(w, GOAL_EXIT, node), t->exit.next ? leaving : TIER_ENDING);
            *has_one = true;
        } else if (tile_is_plate(t) && i == 0) {
            list_steps_off(l, node);
        } else if (tile_is_plate(t) && has_effect(w->game, t)) {
            add_if_in_reach(l, goal_at(w, GOAL_PLATE, node),
                            *has_one ? TIER_IDLE : tier_of_sender(l, w->nav.graph.cells[node]));
            *has_one = true;
        }
    }
}

// A sample of the moves that lead out of reach, but for being impossible.
static void list_frontier(listing *l) {
    const sandbox *w = l->w;
    const nav_graph *g = &w->nav.graph;
    const nav_edge *sample[FRONTIER_SAMPLE];
    uint64_t seen = 0;
    for (uint32_t i = 0; i < w->from_player.reached_count; i++) {
        const uint32_t node = w->from_player.reached[i];
        for (uint32_t j = g->first_out[node]; j < g->first_out[node + 1]; j++) {
            const nav_edge *e = &g->edges[j];
            const cub_obstacle in_way = traversal_obstacle(&w->nav, w->game, e).kind;
            if (cost_field_at(&w->from_player, e->to) != UNREACHED ||
                (e->kind != MOVE_LEAP && in_way != CUB_OBSTACLE_LOW_CEILING) ||
                in_way == CUB_OBSTACLE_LOCKED_DOOR) {
                continue;
            }
            // Reservoir sampling.
            const uint64_t noise = hash_number(l->strategy->tactics.seed + l->first, seen) >> 16;
            const uint64_t slot = seen < FRONTIER_SAMPLE ? seen : noise % (seen + 1);
            seen++;
            if (slot < FRONTIER_SAMPLE) {
                sample[slot] = e;
            }
        }
    }
    for (uint32_t i = 0; i < MIN(seen, FRONTIER_SAMPLE); i++) {
        goal attempt = goal_at(w, GOAL_IMPROVISE, sample[i]->from);
        attempt.at = g->cells[sample[i]->onto];
        add_if_in_reach(l, attempt, TIER_IMPROVISED);
    }
}

void agenda_push(agenda *a, sandbox *w, const strategy *s, const history *past) {
    listing l = {a, w, s, past, a->count};
    const uint32_t here = sandbox_player_node(w);
    cost_field_search_from(&w->to_player, here, &w->nav, w->game, SEARCH_INWARDS, UNREACHED);
    list_items(&l);
    list_enemies(&l);
    list_switches(&l);
    list_floors(&l);
    if (mechanisms_are_busy(w->game)) {
        // To wait for a gate is only to see it shut.
        add(&l, goal_at(w, GOAL_WAIT, here), timed_gate_is_open(w->game) ? TIER_REPEAT : TIER_WAIT,
            0);
    }
    if (s->improvises) {
        list_frontier(&l);
    }
}

static uint64_t hash_label(const label *name) {
    return hash_span(HASH_START, (span){name->letters, sizeof name->letters});
}

// Sets are summed, so that their order does not matter.
uint64_t agenda_survey(sandbox *w) {
    const cub_game *game = w->game;
    const cub_scene *scene = game->scene;
    const uint32_t here = sandbox_player_node(w);
    cost_field_search_from(&w->from_player, here, &w->nav, game, SEARCH_OUTWARDS, UNREACHED);
    uint64_t sum = 0;
    for (uint32_t i = 0; i < w->from_player.reached_count; i++) {
        const uint64_t mixed = hash_number(HASH_START, w->from_player.reached[i]);
        sum += mixed ^ mixed >> 29;
    }
    for (uint32_t i = 0; i < game->state->inventory.key_count; i++) {
        sum += hash_label(&game->keys[i]);
    }
    for (uint32_t i = 0; i < game->state->item_count; i++) {
        const item it = items_get(game, i);
        if (!game->is_taken[i] && (label_is_set(&it.tile->sends) || is_gain(game, it.tile))) {
            const uint32_t node = nav_node(&w->nav.graph, vec2_cell(it.at));
            const bool is_in_reach = cost_field_at(&w->from_player, node) != UNREACHED;
            sum += hash_number(game_character(game, it.tile), is_in_reach);
        }
    }
    uint64_t hash = hash_number(sum, game->state->inventory.weapon_count);
    for (uint32_t i = 0; i < scene->enemies.count; i++) {
        const enemy *e = &game->enemies[i];
        hash = hash_byte(hash, e->ai_state == DEAD && combat_enemy_matters(game, e));
    }
    for (uint32_t i = 0; i < scene->doors.count; i++) {
        const bool is_gate = tile_is_receiver(tile_at(scene, scene->doors.cells[i]));
        hash = hash_byte(hash, is_gate && game->doors[i].wants_open);
    }
    for (uint32_t i = 0; i < scene->mechanisms.lift_count; i++) {
        const bool has_channel = tile_is_receiver(tile_at(scene, game->lifts[i].at));
        hash = hash_byte(hash, has_channel && game->lifts[i].wants_top);
    }
    // Against the clock, the place matters too.
    const bool is_on_plate = tile_is_plate(tile_at(scene, w->nav.graph.cells[here]));
    return hash_number(hash, mechanisms_are_busy(game) || is_on_plate ? here : NO_NODE);
}
