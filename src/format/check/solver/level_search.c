#include "format/check/solver/level_search.h"

// An enemy that moves comes to the player over exits and past blockers, where the player cannot go.
// One whose death sends a channel need only be hit, so the player's shots make visits too.
enum { BY_PLAYER, BY_ENEMY, BY_SHOT, VISITS_PER_NODE };
static const link_user link_users[VISITS_PER_NODE] = {LINK_PLAYER, LINK_ENEMY, LINK_SHOT};

// How near the player has come to a group of enemies.
enum { OUT_OF_REACH, CAN_BE_SHOT, DROPS_IN_REACH };
enum { UNSEEN, STOPPED, PASSED };
#define NO_VISIT UINT32_MAX

bool level_search_create(level_search *s, arena *storage, const game_graph *game) {
    size_t nodes = 0;
    size_t groups = 0;
    bool has_heights = false;
    for (size_t i = 0; i < game->level_count; i++) {
        const level_graph *graph = game->levels[i].graph;
        nodes = graph ? MAX(nodes, graph->node_count) : nodes;
        groups = graph ? MAX(groups, graph->enemies.count) : groups;
        has_heights |= graph && graph->has_heights;
    }
    *s = (level_search){
        .game = game,
        .state = {.names = arena_alloc(storage, names_word_count(game), sizeof(name_bits)),
                  .kills = arena_alloc(storage, groups, sizeof(uint32_t))},
        .targets = arena_alloc(storage, groups, sizeof *s->targets),
        .nearness = arena_alloc(storage, groups, 1),
        .visits = arena_alloc(storage, nodes, VISITS_PER_NODE),
        .next_visit = arena_alloc(storage, nodes, VISITS_PER_NODE * sizeof *s->next_visit),
        .cost_cache = arena_alloc_zeroed(storage, game->level_count, 2 * sizeof *s->cost_cache),
        .routes = has_heights ? route_search_create(storage, nodes) : NULL,
    };
    return !storage->failed;
}

static const graph_tile *tile_of(const level_search *s, uint8_t index) {
    return &s->level->graph->tiles[index];
}

static const tile_group *group_of(const level_search *s, uint32_t group) {
    return &s->level->graph->enemies.groups[group];
}

static void push(level_search *s, uint32_t *list, uint32_t visit) {
    s->next_visit[visit] = *list;
    *list = visit;
}

static uint32_t pop(const level_search *s, uint32_t *list) {
    const uint32_t visit = *list;
    *list = s->next_visit[visit];
    return visit;
}

static void open_locks(level_search *s, uint32_t key) {
    for (size_t i = 0; i < s->level->graph->tile_count; i++) {
        while (s->level->ids[i].key == key && s->waiting[i] != NO_VISIT) {
            push(s, &s->stack, pop(s, &s->waiting[i]));
        }
    }
}

static bool is_sent(const level_search *s, uint8_t channel) {
    return channel != NO_CHANNEL && s->is_sent[channel];
}

static void send(level_search *s, uint8_t channel) {
    if (channel == NO_CHANNEL || s->is_sent[channel]) {
        return;
    }
    s->is_sent[channel] = true;
    for (size_t i = channel; i < s->level->graph->tile_count; i++) {
        while (tile_of(s, (uint8_t)i)->receives == channel && s->waiting[i] != NO_VISIT) {
            push(s, &s->stack, pop(s, &s->waiting[i]));
        }
    }
}

static rounds ammo_of(const level_search *s, uint8_t item) {
    return item == NO_TILE ? 0 : (rounds)MIN(tile_of(s, item)->ammo, MAX_AMMO) * ONE_ROUND;
}

static void take(level_search *s, uint8_t item, uint32_t count) {
    if (item == NO_TILE) {
        return;
    }
    const tile_ids *ids = &s->level->ids[item];
    s->obtained += count * ammo_of(s, item);
    names_add(s->state.names, ids->weapon);
    send(s, count > 0 ? tile_of(s, item)->sends : NO_CHANNEL);
    if (names_add(s->state.names, ids->key)) {
        open_locks(s, ids->key);
    }
}

// The item that a kill would now give the player, or NO_TILE.
static uint8_t drops_of(const level_search *s, uint32_t group) {
    return s->nearness[group] == DROPS_IN_REACH ? tile_of(s, group_of(s, group)->tile)->drops
                                                : NO_TILE;
}

static bool is_in_the_way(const level_search *s, uint32_t group) {
    return s->nearness[group] == DROPS_IN_REACH &&
           s->level->graph->nodes[group_of(s, group)->node].kind == NODE_BLOCKER;
}

static void collect_kills(level_search *s, uint32_t group, uint32_t count) {
    const tile_group *g = group_of(s, group);
    send(s, tile_of(s, g->tile)->sends);
    take(s, drops_of(s, group), count);
    if (is_in_the_way(s, group)) {
        push(s, &s->stack, g->node * VISITS_PER_NODE + BY_PLAYER);
    }
}

static void add_target(level_search *s, uint32_t group, uint8_t nearness) {
    if (nearness <= s->nearness[group]) {
        return;
    }
    if (s->nearness[group] == OUT_OF_REACH) {
        s->targets[s->target_count++] = group;
    }
    s->nearness[group] = nearness;
    if (s->state.kills[group] > 0) {
        collect_kills(s, group, s->state.kills[group]);
    }
}

static bool is_shut(const level_search *s, const graph_node *n) {
    return n->kind == NODE_LOCK
               ? !names_have(s->state.names, s->level->ids[n->tile].key)
               : n->kind == NODE_RECEIVER && !is_sent(s, tile_of(s, n->tile)->receives);
}

static void approach(level_search *s, uint32_t node, uint32_t by) {
    const graph_node *n = &s->level->graph->nodes[node];
    const uint32_t visit = node * VISITS_PER_NODE + by;
    if (s->visits[visit] != UNSEEN) {
        return;
    }
    s->visits[visit] = STOPPED;
    if (is_shut(s, n) && (by != BY_SHOT || n->stops_shots)) {
        push(s, &s->waiting[n->tile], visit);
    } else if (n->kind == NODE_EXIT && by == BY_PLAYER) {
        s->exits[n->tile] = true;
        if (n->can_be_passed) {
            push(s, &s->stack, visit);
        }
    } else if (n->kind == NODE_BLOCKER && by == BY_PLAYER) {
        add_target(s, n->enemies.first, DROPS_IN_REACH);
    } else {
        push(s, &s->stack, visit);
    }
}

static void pass_through(level_search *s, uint32_t visit) {
    const level_graph *graph = s->level->graph;
    const graph_node *n = &graph->nodes[visit / VISITS_PER_NODE];
    const uint32_t by = visit % VISITS_PER_NODE;
    s->visits[visit] = PASSED;
    for (uint32_t i = n->items.first; i < n->items.end && by == BY_PLAYER; i++) {
        take(s, graph->items.groups[i].tile, graph->items.groups[i].count);
        send(s, tile_of(s, graph->items.groups[i].tile)->sends); // even if its count is 0
    }
    for (uint32_t i = n->enemies.first; i < n->enemies.end; i++) {
        const graph_tile *enemy = tile_of(s, group_of(s, i)->tile);
        if (by == BY_SHOT) {
            add_target(s, i, enemy->sends == NO_CHANNEL ? OUT_OF_REACH : CAN_BE_SHOT);
        } else if (n->kind == NODE_ROOM && enemy->can_move == (by == BY_ENEMY)) {
            add_target(s, i, DROPS_IN_REACH);
        }
    }
    for (uint32_t link = n->first_link; link != NO_LINK; link = graph->links[link].next) {
        if (graph->links[link].users & link_users[by]) {
            approach(s, graph->links[link].to, by);
        }
    }
}

static void update_costs(level_search *s) {
    weapon_set owned = s->level->weapons;
    for (size_t i = 0; i < s->level->graph->tile_count; i++) {
        owned.has[i] &= names_have(s->state.names, s->level->ids[i].weapon);
    }
    s->steps += s->level->graph->tile_count + kill_costs_update(s->costs, s->level->graph, &owned) +
                kill_costs_update(s->costs + 1, s->level->graph, &s->level->weapons);
}

bool level_search_has_reached(const level_search *s, uint32_t node) {
    return s->visits[node * VISITS_PER_NODE + BY_PLAYER] == PASSED &&
           (!s->lacks_route || route_search_has_reached(s->routes, node));
}

bool level_search_has_met(const level_search *s, uint32_t group) {
    return s->nearness[group] != OUT_OF_REACH;
}

static bool is_alive(const level_search *s, uint32_t group) {
    return s->state.kills[group] < group_of(s, group)->count;
}

bool level_search_can_kill(const level_search *s, uint32_t group) {
    const rounds cost = s->costs->of[group_of(s, group)->tile];
    return kill_costs_round_up(s->costs, s->state.spent + cost) <= s->obtained;
}

static bool sends_something_new(const level_search *s, uint8_t index) {
    const uint8_t channel = index == NO_TILE ? NO_CHANNEL : tile_of(s, index)->sends;
    return channel != NO_CHANNEL && !is_sent(s, channel);
}

bool level_search_is_worth_killing(const level_search *s, uint32_t group, bool for_ammo) {
    const tile_group *g = group_of(s, group);
    const uint8_t drops = drops_of(s, group);
    if (for_ammo) {
        return ammo_of(s, drops) > s->costs->of[g->tile];
    }
    const tile_ids ids = drops == NO_TILE ? (tile_ids){NO_NAME, NO_NAME, 0} : s->level->ids[drops];
    return is_in_the_way(s, group) || sends_something_new(s, g->tile) ||
           sends_something_new(s, drops) ||
           (ids.key != NO_NAME && !names_have(s->state.names, ids.key)) ||
           (ids.weapon != NO_NAME && !names_have(s->state.names, ids.weapon));
}

// It pays for itself, and no weapon that is found later would make it cheaper.
static bool is_safe_kill(const level_search *s, uint32_t group) {
    const uint8_t enemy = group_of(s, group)->tile;
    const rounds cost = s->costs->of[enemy];
    return cost == s->costs[1].of[enemy] &&
           kill_costs_round_up(s->costs, cost) <= ammo_of(s, drops_of(s, group));
}

// True if there were any. The costs may then be out of date.
static bool make_safe_kills(level_search *s) {
    bool any = false;
    s->steps += s->target_count;
    for (size_t i = 0; i < s->target_count; i++) {
        const uint32_t group = s->targets[i];
        if (level_search_can_kill(s, group) && (s->is_relaxed || is_safe_kill(s, group))) {
            const uint32_t count = group_of(s, group)->count - s->state.kills[group];
            s->state.kills[group] += count;
            s->state.spent += s->is_relaxed ? 0 : count * s->costs->of[group_of(s, group)->tile];
            collect_kills(s, group, count);
            any = true;
        }
    }
    return any;
}

static void forget_dead_targets(level_search *s) {
    size_t kept = 0;
    for (size_t i = 0; i < s->target_count; i++) {
        s->targets[kept] = s->targets[i];
        kept += is_alive(s, s->targets[i]);
    }
    s->target_count = kept;
}

static void begin(level_search *s, const play_state *from) {
    s->level = &s->game->levels[from->level];
    const level_graph *graph = s->level->graph;
    const size_t words = names_word_count(s->game);
    s->state = (play_state){
        from->level, memcpy(s->state.names, from->names, words * sizeof(name_bits)), from->brought,
        from->spent, memcpy(s->state.kills, from->kills, graph->enemies.count * sizeof(uint32_t))};
    s->obtained = from->brought;
    s->costs = &s->cost_cache[2 * from->level];
    s->target_count = 0;
    s->lacks_route = false;
    s->stack = NO_VISIT;
    memset(s->exits, 0, sizeof s->exits);
    memset(s->is_sent, 0, sizeof s->is_sent);
    memset(s->nearness, OUT_OF_REACH, graph->enemies.count);
    memset(s->waiting, 0xFF, sizeof s->waiting);
    memset(s->visits, UNSEEN, graph->node_count * VISITS_PER_NODE);
    s->steps += words + graph->link_count + graph->items.count + graph->enemies.count;

    // Held items give their ammunition only as the game begins.
    for (size_t i = 0; i < graph->tile_count; i++) {
        take(s, graph->tiles[i].is_held ? (uint8_t)i : NO_TILE, 0);
    }
    const uint32_t visitors = graph->has_enemy_that_sends ? VISITS_PER_NODE : BY_SHOT;
    for (uint32_t by = 0; by < visitors && graph->node_count > 0; by++) {
        approach(s, graph->start, by);
    }
}

void level_search_run(level_search *s, const play_state *from) {
    begin(s, from);
    do {
        while (s->stack != NO_VISIT) {
            pass_through(s, pop(s, &s->stack));
        }
        update_costs(s);
        forget_dead_targets(s);
    } while (make_safe_kills(s));
    if (s->level->graph->has_heights) {
        s->lacks_route = route_search_run(s->routes, s, from->names);
        s->steps += s->routes->steps;
    }
}
