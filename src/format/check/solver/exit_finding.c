#include "format/check/solver/exit_finding.h"

#include "format/check/solver/barriers.h"
#include "format/check/solver/key_finding.h"

#define NO_ORDER "no order of keys and doors leads to an exit"

static const game_graph *game_of(const game_search *s) {
    return s->level.game;
}

static const level_graph *graph_of(const game_search *s, uint32_t level) {
    return game_of(s)->levels[level].graph;
}

static void diagnose_exit(diag *d, const game_search *s, exit_ref exit, const char *message) {
    source file;
    diagnose(d, RULE_EXIT_UNREACHABLE, game_graph_place(game_of(s), exit.level, exit.tile, &file),
             "%s", message);
}

bool exit_finding_find_blocked(game_search *s, exit_ref *found) {
    bool any = false;
    for (uint32_t level = 0; level < game_of(s)->level_count; level++) {
        if (!s->entries[level]) {
            continue;
        }
        level_search_run(&s->level, s->entries[level]);
        for (size_t i = 0; i < graph_of(s, level)->tile_count; i++) {
            const uint32_t next = game_of(s)->levels[level].ids[i].next;
            if (graph_tile_is_exit(&graph_of(s, level)->tiles[i]) && !s->level.exits[i] &&
                (next == GAME_FINISHED || !s->entries[next])) {
                *found = (exit_ref){level, i};
                any = true;
                if (next == GAME_FINISHED) {
                    return true;
                }
            }
        }
    }
    return any;
}

// An exit of the furthest level that was entered and has one.
static exit_ref find_last_exit(const game_search *s) {
    exit_ref found = {0, 0};
    for (uint32_t level = 0; level < game_of(s)->level_count; level++) {
        for (size_t i = 0; s->entries[level] && i < graph_of(s, level)->tile_count; i++) {
            found =
                graph_tile_is_exit(&graph_of(s, level)->tiles[i]) ? (exit_ref){level, i} : found;
        }
    }
    return found;
}

// Searches back from the exit, through every door, lift and blocker, for the one that the player
// stands before. NO_NODE if there is no such way.
static uint32_t find_obstacle(game_search *s, exit_ref exit) {
    const level_graph *graph = graph_of(s, exit.level);
    uint32_t *queue = arena_alloc(s->storage, graph->node_count, sizeof *queue);
    bool *seen = arena_alloc_zeroed(s->storage, graph->node_count, sizeof *seen);
    size_t tail = 0;
    for (uint32_t node = 0; queue && seen && node < graph->node_count; node++) {
        seen[node] = graph->nodes[node].kind == NODE_EXIT;
        queue[tail] = node;
        tail += seen[node] && graph->nodes[node].tile == exit.tile;
    }
    level_search_run(&s->level, s->entries[exit.level]);
    for (size_t head = 0; head < tail; head++) {
        const graph_node *node = &graph->nodes[queue[head]];
        for (uint32_t link = node->first_link; link != NO_LINK; link = graph->links[link].next) {
            const uint32_t to = graph->links[link].to;
            if (!(graph->links[link].users & LINK_BACKWARDS)) {
                continue;
            }
            if (level_search_has_reached(&s->level, to)) {
                return queue[head];
            }
            if (!seen[to]) {
                seen[to] = true;
                queue[tail++] = to;
            }
        }
    }
    return NO_NODE;
}

static void advise_enemy(diag *d, const level_graph *graph, uint32_t group, const char *here) {
    const tile_group *g = &graph->enemies.groups[group];
    advise(d, "the enemy '%c' on line %u", graph->tiles[g->tile].character, g->line);
    if (graph->path != here) {
        advise(d, " of %s", graph->path);
    }
}

static bool declares_weapon(const game_level *level, uint32_t weapon) {
    for (size_t i = 0; i < level->graph->tile_count; i++) {
        if (level->ids[i].weapon == weapon) {
            return true;
        }
    }
    return false;
}

// A weapon that the player has brought to the level of the latest search, and cannot use there.
static const label *find_undeclared_weapon(const level_search *found) {
    for (size_t each = 0; each < found->game->level_count; each++) {
        const game_level *level = &found->game->levels[each];
        for (size_t i = 0; level->graph && i < level->graph->tile_count; i++) {
            const uint32_t weapon = level->ids[i].weapon;
            if (names_have(found->state.names, weapon) && !declares_weapon(found->level, weapon)) {
                return &level->graph->tiles[i].weapon;
            }
        }
    }
    return NULL;
}

static void advise_on_held_items(diag *d, const level_search *found, bool is_armed) {
    const level_graph *graph = found->level->graph;
    for (const graph_tile *t = graph->tiles; t < graph->tiles + graph->tile_count; t++) {
        if (t->is_held && !is_armed && !label_is_set(&t->weapon)) {
            advise(d, ": the held item '%c' takes the place of the pistol", t->character);
            return;
        }
        if (t->is_held && t->ammo > 0 && found->state.level > 0 && t->character <= '~') {
            advise(d, "; the held item '%c' gives ammunition only in a first level", t->character);
            return;
        }
    }
}

// About a target of the latest search.
static void advise_why_it_lives(diag *d, const level_search *found, uint32_t group) {
    const level_graph *graph = found->level->graph;
    const uint64_t ammo = found->obtained / ONE_ROUND;
    uint64_t most_damage = 0;
    bool is_armed = false;
    for (size_t i = 0; i < graph->tile_count; i++) {
        const graph_tile *t = &graph->tiles[i];
        if (found->costs->weapons.has[i] && t->damage > 0) {
            is_armed = true;
            most_damage = MAX(most_damage, ammo / MAX(t->cost, 1) * t->pellets * t->damage);
        }
    }
    if (is_armed) {
        advise(d,
               ", and has %u health, but all the ammunition that the player can get by then does "
               "%llu damage",
               graph->tiles[graph->enemies.groups[group].tile].health,
               (unsigned long long)most_damage);
    } else {
        advise(d, ", but the player has no weapon that can hurt it");
    }
    advise_on_held_items(d, found, is_armed);
    const label *undeclared = find_undeclared_weapon(found);
    if (undeclared) {
        advise(d, "; the weapon %s works only in levels that declare it", undeclared->letters);
    }
}

// Searches each level that was entered, for an enemy that is within reach and holds the key.
static bool advise_key_holder(diag *d, game_search *s, uint32_t key, const char *here) {
    for (uint32_t level = 0; level < game_of(s)->level_count; level++) {
        if (!s->entries[level]) {
            continue;
        }
        level_search_run(&s->level, s->entries[level]);
        const level_graph *graph = graph_of(s, level);
        for (size_t i = 0; i < s->level.target_count; i++) {
            const uint32_t group = s->level.targets[i];
            const uint8_t drops = graph->tiles[graph->enemies.groups[group].tile].drops;
            if (drops != NO_TILE && game_of(s)->levels[level].ids[drops].key == key) {
                advise(d, ": ");
                advise_enemy(d, graph, group, here);
                advise(d, " holds it");
                advise_why_it_lives(d, &s->level, group);
                return true;
            }
        }
    }
    return false;
}

static bool advise_key_left_behind(diag *d, game_search *s, uint32_t key) {
    for (uint32_t level = 0; level < game_of(s)->level_count; level++) {
        if (!s->entries[level]) {
            continue;
        }
        level_search_run(&s->level, s->entries[level]);
        const level_graph *graph = graph_of(s, level);
        for (size_t i = 0; i < graph->tile_count && names_have(s->level.state.names, key); i++) {
            if (s->level.exits[i] && graph->tiles[i].leaves_keys) {
                advise(d, ", which stays behind at the exit '%c' of %s, since that has leave-keys",
                       graph->tiles[i].character, graph->path);
                return true;
            }
        }
    }
    return false;
}

// Whether taking, using or killing a tile would open a lock, or move a receiver.
static bool opens(const game_level *level, size_t index, const graph_node *gate) {
    const graph_tile *tiles = level->graph->tiles;
    return gate->kind == NODE_LOCK ? tiles[index].kind == TILE_ITEM &&
                                         level->ids[index].key == level->ids[gate->tile].key
                                   : tiles[index].sends == tiles[gate->tile].receives;
}

// If a route reaches what opens a gate and none passes the gate, then none leads from one to the
// other.
static bool advise_no_way_back(diag *d, const level_search *found, const graph_node *gate) {
    const level_graph *graph = found->level->graph;
    const bool is_lock = gate->kind == NODE_LOCK;
    const bool is_opened = is_lock
                               ? names_have(found->state.names, found->level->ids[gate->tile].key)
                               : found->is_sent[graph->tiles[gate->tile].receives];
    for (size_t i = 0; i < graph->items.count && is_opened; i++) {
        const tile_group *g = &graph->items.groups[i];
        if (opens(found->level, g->tile, gate) && level_search_has_reached(found, g->node)) {
            advise(d,
                   ", but there is no way back from the '%c' on line %u that %s it: add steps, "
                   "a lift or a teleporter",
                   graph->tiles[g->tile].character, g->line, is_lock ? "gives" : "sends");
            return true;
        }
    }
    return false;
}

static void advise_on_barrier(diag *d, const game_level *level, const graph_node *gate) {
    for (size_t i = 0; i < level->graph->tile_count; i++) {
        const graph_tile *t = &level->graph->tiles[i];
        if (t->in_the_way.kind != BARRIER_NONE && opens(level, i, gate)) {
            advise(d, ": on the way to '%c', ", t->character);
            barriers_advise(d, &t->in_the_way);
            return;
        }
    }
}

static uint32_t advise_on_lock(diag *d, game_search *s, uint32_t level, const graph_node *lock) {
    const level_graph *graph = graph_of(s, level);
    const graph_tile *door = &graph->tiles[lock->tile];
    const uint32_t key = game_of(s)->levels[level].ids[lock->tile].key;
    advise(d, "the door '%c' on line %u needs the key %s", door->character, lock->line,
           door->key.letters);
    if (!advise_no_way_back(d, &s->level, lock) && !advise_key_holder(d, s, key, graph->path) &&
        !advise_key_left_behind(d, s, key)) {
        advise(d, ", which the player cannot get");
        advise_on_barrier(d, &game_of(s)->levels[level], lock);
        key_finding_advise_near_name(d, game_of(s), &door->key);
    }
    return key;
}

// About a node that the latest search stopped at.
static void advise_on_receiver(diag *d, const level_search *found, const graph_node *node) {
    const level_graph *graph = found->level->graph;
    const graph_tile *t = &graph->tiles[node->tile];
    advise(d, "the %s '%c' on line %u waits for the channel %s",
           t->kind == TILE_DOOR ? "door" : "lift", t->character, node->line, t->channel.letters);
    if (advise_no_way_back(d, found, node)) {
        return;
    }
    for (size_t i = 0; i < found->target_count; i++) {
        const uint32_t group = found->targets[i];
        if (graph->tiles[graph->enemies.groups[group].tile].sends == t->receives) {
            advise(d, ": ");
            advise_enemy(d, graph, group, graph->path);
            advise(d, " sends it");
            advise_why_it_lives(d, found, group);
            return;
        }
    }
    advise(d, ", but the player can reach nothing that sends it");
    advise_on_barrier(d, found->level, node);
}

static uint32_t report_blocked(diag *d, game_search *s) {
    exit_ref exit;
    if (!exit_finding_find_blocked(s, &exit)) {
        diagnose_exit(d, s, find_last_exit(s), "no exit finishes the game");
        advise(
            d,
            "give some level an exit without next=, or allow this rule for a game that never ends");
        return NO_NAME;
    }
    const level_graph *graph = graph_of(s, exit.level);
    diagnose_exit(d, s, exit, graph->has_heights ? "no way leads to an exit" : NO_ORDER);
    const uint32_t obstacle = find_obstacle(s, exit);
    if (obstacle == NO_NODE && graph->tiles[exit.tile].in_the_way.kind != BARRIER_NONE) {
        barriers_advise(d, &graph->tiles[exit.tile].in_the_way);
        return NO_NAME;
    }
    if (obstacle == NO_NODE) {
        advise(d, "walls, %ssolid sprites or other exits are in the way: open a path",
               graph->has_heights ? "windows, " : "");
        return NO_NAME;
    }
    const graph_node *node = &graph->nodes[obstacle];
    if (node->kind == NODE_LOCK) {
        return advise_on_lock(d, s, exit.level, node);
    }
    if (node->kind == NODE_RECEIVER) {
        advise_on_receiver(d, &s->level, node);
        return NO_NAME;
    }
    advise_enemy(d, graph, node->enemies.first, graph->path);
    advise(d, " fills the corridor");
    advise_why_it_lives(d, &s->level, node->enemies.first);
    return NO_NAME;
}

uint32_t exit_finding_report(diag *d, game_search *search, verdict result) {
    if (result == VERDICT_BLOCKED) {
        return report_blocked(d, search);
    }
    const exit_ref exit = search->finish; // which only the relaxed search reaches
    if (search->too_costly.graph) {
        diagnose_exit(d, search, exit, "the ammunition runs out before the game can be finished");
        advise(d, "the player cannot kill all the enemies that must die, such as ");
        advise_enemy(d, search->too_costly.graph, search->too_costly.group,
                     graph_of(search, exit.level)->path);
        advise(d, ": add ammunition, or a better weapon");
    } else {
        diagnose_exit(d, search, exit, NO_ORDER);
        advise(d, "the keys that it takes lie on different routes through the levels, and no one "
                  "route has them all");
    }
    return NO_NAME;
}
