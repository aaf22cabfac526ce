#include "format/check/solver/game_search.h"

#include "base/hash.h"

enum {
    // The limit on a search is a fraction of a second, and more for a large game.
    BASE_STEPS = 20000000,
    STEPS_PER_LINK = 64,
    STEPS_PER_NODE = 256, // a step for each byte, so that the limit bounds the memory too
    BUCKET_COUNT = 4096,
    // In the relaxed search, a level that is entered with more ammunition this many times is taken
    // to be on a ring that fills the store.
    GAINS_TO_FILL = 8,
};

#define FULL_STORE ((rounds)MAX_AMMO * ONE_ROUND)

typedef struct search_node {
    struct search_node *next_in_bucket, *next_in_stack;
    bool is_stacked;
    uint32_t gains;
    play_state state;
    name_bits names[]; // and then the kills
} search_node;

bool game_search_create(game_search *s, arena *storage, const game_graph *game) {
    *s = (game_search){.storage = storage, .most_steps = BASE_STEPS};
    size_t groups = 0;
    for (size_t i = 0; i < game->level_count; i++) {
        const level_graph *graph = game->levels[i].graph;
        s->most_steps += graph ? STEPS_PER_LINK * graph->link_count : 0;
        groups = graph ? MAX(groups, graph->enemies.count) : groups;
    }
    s->buckets = arena_alloc(storage, BUCKET_COUNT, sizeof(search_node *));
    s->next.names = arena_alloc(storage, names_word_count(game), sizeof(name_bits));
    s->next.kills = arena_alloc(storage, groups, sizeof(uint32_t));
    return level_search_create(&s->level, storage, game);
}

static size_t names_size(const game_search *s) {
    return names_word_count(s->level.game) * sizeof(name_bits);
}

static size_t kills_size(const game_search *s, uint32_t level) {
    return s->level.game->levels[level].graph->enemies.count * sizeof(uint32_t);
}

// Whatever can be done from `b` can be done from `a`.
static bool dominates(const game_search *s, const play_state *a, const play_state *b) {
    for (size_t i = 0; i < names_word_count(s->level.game); i++) {
        if (b->names[i] & ~a->names[i]) {
            return false;
        }
    }
    return a->brought >= b->brought && a->spent <= b->spent;
}

static void stack_node(game_search *s, search_node *n) {
    if (!n->is_stacked) {
        n->is_stacked = true;
        n->next_in_stack = s->stack;
        s->stack = n;
    }
}

static void merge_into(game_search *s, search_node *n, const play_state *more) {
    for (size_t i = 0; i < names_word_count(s->level.game); i++) {
        n->names[i] |= more->names[i];
    }
    if (more->brought > n->state.brought) {
        n->state.brought = ++n->gains < GAINS_TO_FILL ? more->brought : FULL_STORE;
    }
    stack_node(s, n);
}

static void add_node(game_search *s, search_node **bucket, const play_state *state) {
    const size_t kills = kills_size(s, state->level);
    search_node *n = arena_alloc(s->storage, 1, sizeof *n + names_size(s) + kills);
    if (!n) {
        return;
    }
    *n = (search_node){.next_in_bucket = *bucket, .state = *state};
    n->state.names = memcpy(n->names, state->names, names_size(s));
    n->state.kills = memcpy((char *)n->names + names_size(s), state->kills, kills);
    *bucket = n;
    stack_node(s, n);
    s->level.steps += STEPS_PER_NODE;
    s->entries[state->level] = s->entries[state->level] ? s->entries[state->level] : &n->state;
}

// Adds `s->next` to the states that are to be searched, unless a known one is as good.
static void add_next_state(game_search *s) {
    const play_state *next = &s->next;
    const span kills = {(const char *)next->kills, kills_size(s, next->level)};
    search_node **bucket = &s->buckets[hash_span(next->level, kills) % BUCKET_COUNT];
    for (search_node *n = *bucket; n; n = n->next_in_bucket) {
        s->level.steps += names_word_count(s->level.game);
        if (n->state.level != next->level ||
            memcmp(n->state.kills, kills.start, kills.length) != 0) {
            continue;
        }
        if (dominates(s, &n->state, next)) {
            return;
        }
        if (s->level.is_relaxed) {
            merge_into(s, n, next);
            return;
        }
    }
    s->level.steps += names_size(s) + kills.length;
    add_node(s, bucket, next);
}

static void enter_level(game_search *s, uint32_t level, rounds ammo) {
    s->next = (play_state){level, s->next.names, MIN(ammo, FULL_STORE), 0, s->next.kills};
    memset(s->next.kills, 0, kills_size(s, level));
    add_next_state(s);
}

static void take_exit(game_search *s, size_t exit) {
    const level_search *found = &s->level;
    memcpy(s->next.names, found->state.names, names_size(s));
    for (size_t key = 0;
         found->level->graph->tiles[exit].leaves_keys && key < found->game->key_count; key++) {
        s->next.names[key / BITS_PER_WORD] &= ~((name_bits)1 << key % BITS_PER_WORD);
    }
    enter_level(s, found->level->ids[exit].next,
                found->obtained - kill_costs_round_up(found->costs, found->state.spent));
}

static void try_kills(game_search *s, bool for_ammo) {
    const level_search *found = &s->level;
    const level_graph *graph = found->level->graph;
    for (size_t i = 0; i < found->target_count && found->steps < s->most_steps; i++) {
        const uint32_t group = found->targets[i];
        if (!level_search_is_worth_killing(found, group, for_ammo)) {
            continue;
        }
        if (level_search_can_kill(found, group)) {
            const play_state *now = &found->state;
            s->next = (play_state){now->level, memcpy(s->next.names, now->names, names_size(s)),
                                   now->brought,
                                   now->spent + found->costs->of[graph->enemies.groups[group].tile],
                                   memcpy(s->next.kills, now->kills, kills_size(s, now->level))};
            s->next.kills[group]++;
            add_next_state(s);
        } else if (!for_ammo) {
            s->too_costly.graph = graph;
            s->too_costly.group = group;
        }
    }
}

// The stack gives last what is added first. So keys are fetched before an exit is taken, and
// ammunition only if it proves to be short. False if the search ends here, with this verdict.
static bool expand(game_search *s, const play_state *state, verdict *result) {
    level_search_run(&s->level, state);
    const game_level *level = s->level.level;
    try_kills(s, true);
    for (size_t i = 0; i < level->graph->tile_count; i++) {
        const uint32_t next = level->ids[i].next;
        if (!s->level.exits[i]) {
            continue;
        }
        const bool is_goal =
            s->goal ? s->goal->level == state->level && s->goal->tile == i : next == GAME_FINISHED;
        if (is_goal || (next != GAME_FINISHED && !s->level.game->levels[next].graph)) {
            s->finish = (exit_ref){state->level, i};
            *result = is_goal ? VERDICT_WINNABLE : VERDICT_UNKNOWN;
            return false;
        }
        if (next != GAME_FINISHED) {
            take_exit(s, i);
        }
    }
    try_kills(s, false);
    *result = VERDICT_UNKNOWN;
    return s->level.steps < s->most_steps && !s->storage->failed;
}

static verdict search(game_search *s, uint32_t first_level, bool is_relaxed) {
    s->level.is_relaxed = is_relaxed;
    s->stack = NULL;
    s->too_costly.graph = NULL;
    memset(s->buckets, 0, BUCKET_COUNT * sizeof(search_node *));
    memset(s->entries, 0, sizeof s->entries);
    memset(s->next.names, 0, names_size(s));

    const level_graph *first = s->level.game->levels[first_level].graph;
    rounds held = 0;
    for (const graph_tile *t = first->tiles; t < first->tiles + first->tile_count; t++) {
        held += t->is_held ? (rounds)t->ammo * ONE_ROUND : 0;
    }
    enter_level(s, first_level, held);

    verdict result;
    while (s->stack) {
        search_node *n = s->stack;
        s->stack = n->next_in_stack;
        n->is_stacked = false;
        if (!expand(s, &n->state, &result)) {
            return result;
        }
    }
    return s->storage->failed ? VERDICT_UNKNOWN
           : is_relaxed       ? VERDICT_BLOCKED
                              : VERDICT_NO_ORDER_WINS;
}

verdict game_search_run(game_search *s, uint32_t first_level) {
    const verdict relaxed = search(s, first_level, true);
    return relaxed == VERDICT_WINNABLE ? search(s, first_level, false) : relaxed;
}

bool game_search_may_reach(game_search *s, uint32_t first_level, exit_ref exit) {
    s->goal = &exit;
    const verdict relaxed = search(s, first_level, true);
    s->goal = NULL;
    return relaxed != VERDICT_BLOCKED;
}
