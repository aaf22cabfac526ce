#include "bot/search/playthrough.h"

#include "bot/search/attempt.h"
#include "bot/search/diagnosis.h"
#include "bot/search/errand.h"
#include "game/state_memory.h"
#include "game/step.h"

#define NO_ARRIVAL SIZE_MAX

enum {
    // An arrival is given up after this many attempts that each tried all that they could.
    COMPLETE_ATTEMPTS = 18,
    HOPELESS_ATTEMPTS = 2,
    // How many attempts a new level gets before the one that led to it has another.
    HEAD_START = 3,
    MOST_ARRIVALS = 4096,
};

// The game as it is on entering a level.
typedef struct arrival {
    cub_game *game;
    size_t parent;    // the arrival in the level before, or NO_ARRIVAL
    input_log inputs; // that led from there to here
    uint32_t novelty; // how many different levels lie on the way here
    uint32_t attempts, complete_attempts;
    uint32_t handicap; // added to the attempts, when choosing the next
} arrival;

// The furthest that any play has got.
typedef struct record {
    size_t arrival;
    uint64_t merit;
    input_log inputs; // since that arrival
    obstacle stopped_by;
} record;

typedef struct search {
    const playthrough_request *request;
    arena memory;
    watchdog watch;
    sandbox level;
    arrival *arrivals;
    size_t count, capacity;
    size_t current;
    exit_kinds exits; // of the current arrival's level
    record best;
    record best_near_ending; // in a level that has one
    bool is_finished;
    cub_status status;
} search;

static bool has_all(label_set all, label_set some) {
    bool has = true;
    for (uint32_t i = 0; i < some.count; i++) {
        has &= label_set_has(&all, &some.items[i]);
    }
    return has;
}

// Whether `a` is in the same level, with all the keys and weapons of `b`.
static bool is_as_well_equipped(const cub_game *a, const cub_game *b) {
    return a->scene == b->scene && has_all(player_keys(a), player_keys(b)) &&
           has_all(player_weapons(a), player_weapons(b));
}

static bool is_as_well_supplied(const cub_game *a, const cub_game *b) {
    const inventory_state *x = &a->state->inventory;
    const inventory_state *y = &b->state->inventory;
    return x->health + x->armour >= y->health + y->armour && x->ammo >= y->ammo;
}

// Takes over the game.
static void add_arrival(search *s, cub_game *game, uint32_t handicap) {
    arrival *all = arena_grow(&s->memory, s->arrivals, &s->capacity, s->count + 1, sizeof *all);
    if (!all) {
        game_free(game);
        return;
    }
    s->arrivals = all;
    arrival *a = &all[s->count++];
    *a = (arrival){game, s->current, {.storage = &s->memory}, 1, .handicap = handicap};
    input_log_append(&a->inputs, s->level.log.inputs, s->level.log.count);
    if (a->parent != NO_ARRIVAL) {
        bool is_new = true;
        for (size_t i = a->parent; i != NO_ARRIVAL; i = all[i].parent) {
            is_new &= all[i].game->scene != game->scene;
        }
        a->novelty = all[a->parent].novelty + is_new;
    }
}

static void set_record(search *s, record *r, uint64_t merit, obstacle stopped_by) {
    *r = (record){s->current, merit, r->inputs, stopped_by};
    r->inputs.count = 0;
    input_log_append(&r->inputs, s->level.log.inputs, s->level.log.count);
}

// How much a failure says. One that says nothing is looked into at the end.
static int weight_of(cub_obstacle kind) {
    return kind == CUB_OBSTACLE_NONE           ? 0
           : kind == CUB_OBSTACLE_STUCK        ? 1
           : kind == CUB_OBSTACLE_OUT_OF_REACH ? 2
                                               : 3;
}

static void offer_record(search *s, record *r, uint64_t merit, obstacle stopped_by) {
    const bool is_cut_short = s->watch.has_stopped && !r->stopped_by.kind;
    const bool says_more = weight_of(stopped_by.kind) > weight_of(r->stopped_by.kind);
    if (merit > r->merit || (merit == r->merit && (is_cut_short || says_more))) {
        set_record(s, r, merit, stopped_by);
    }
}

static void has_got(void *context, uint64_t merit, obstacle stopped_by) {
    search *s = context;
    merit |= (uint64_t)s->arrivals[s->current].novelty << 52;
    offer_record(s, &s->best, merit, stopped_by);
    if (s->exits == HAS_ENDING) {
        offer_record(s, &s->best_near_ending, merit, stopped_by);
    }
}

// An arrival that differs only in health or ammunition is kept for later, and the search goes on.
static bool has_left(void *context) {
    search *s = context;
    if (s->level.game->state->phase == CUB_PHASE_FINISHED) {
        set_record(s, &s->best, UINT64_MAX, (obstacle){0});
        s->is_finished = true;
        return true;
    }
    cub_game *next = game_clone(s->level.game);
    s->status = next ? s->request->travel(next, s->request->report) : CUB_NO_MEMORY;
    uint32_t rivals = 0;
    bool is_beaten = s->status != CUB_OK || s->count == MOST_ARRIVALS;
    for (size_t i = 0; i < s->count && !is_beaten; i++) {
        if (is_as_well_equipped(s->arrivals[i].game, next)) {
            rivals++;
            is_beaten = is_as_well_supplied(s->arrivals[i].game, next);
        }
    }
    if (is_beaten) {
        game_free(next);
        return s->status != CUB_OK;
    }
    add_arrival(s, next, MIN(rivals, HEAD_START));
    s->arrivals[s->current].handicap += rivals == 0 ? HEAD_START : 0;
    return rivals == 0;
}

static size_t choose_arrival(const search *s) {
    const bool is_hopeless = s->request->options->is_hopeless;
    size_t chosen = NO_ARRIVAL;
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; i < s->count; i++) {
        const arrival *a = &s->arrivals[i];
        const bool is_spent = a->complete_attempts >= COMPLETE_ATTEMPTS ||
                              (is_hopeless && a->attempts >= HOPELESS_ATTEMPTS);
        if (!is_spent && a->attempts + a->handicap <= least) {
            chosen = i;
            least = a->attempts + a->handicap;
        }
    }
    return chosen;
}

// Puts the sandbox at an arrival. The graph is kept if it is of the same level.
static bool enter(search *s, size_t index) {
    const arrival *a = &s->arrivals[index];
    sandbox *w = &s->level;
    s->current = index;
    if (!w->game || w->game->scene != a->game->scene ||
        w->game->layout.size != a->game->layout.size) {
        sandbox_close(w);
        if (!sandbox_open(w, a->game, &s->watch)) {
            s->memory.failed |= w->memory.failed;
            sandbox_close(w);
            return false;
        }
    }
    sandbox_restore(w, &(checkpoint){a->game, pilot_fresh(), 0});
    return true;
}

static void make_attempt(search *s, size_t index) {
    arrival *a = &s->arrivals[index];
    const cub_scene *scene = a->game->scene;
    const strategy how = strategy_for_attempt(a->attempts++);
    s->watch.progress = (cub_solve_progress){a->game->state->level, scene->title, a->attempts};
    s->exits = diagnosis_exits_of(scene);
    const cub_obstacle refusal = s->exits == NO_EXITS ? CUB_OBSTACLE_NO_EXIT
                                 : nav_graph_count_nodes(scene) > CUB_SOLVE_MAX_CELLS
                                     ? CUB_OBSTACLE_TOO_LARGE
                                     : CUB_OBSTACLE_NONE;
    if (refusal) {
        a->complete_attempts = COMPLETE_ATTEMPTS;
        s->current = index;
        s->level.log.count = 0;
        has_got(s, 0, (obstacle){refusal, vec2_cell(player_position(a->game))});
    } else if (enter(s, index)) {
        const bool is_complete =
            attempt_run(&s->level, &how, &(level_observer){s, has_left, has_got});
        s->arrivals[index].complete_attempts += is_complete;
        s->memory.failed |= s->level.memory.failed;
    }
}

// Puts the sandbox at the end of the best play.
static bool replay_record(search *s) {
    if (!enter(s, s->best.arrival)) {
        return false;
    }
    for (size_t i = 0; i < s->best.inputs.count; i++) {
        sandbox_step(&s->level, s->best.inputs.inputs[i]);
    }
    return true;
}

// Finds what is in the way at the end of the best play, and walks up to it, so that the demo shows
// it. A door or a ledge says more than a failed errand that may have been of no use.
static void diagnose_record(search *s) {
    sandbox *w = &s->level;
    if (weight_of(s->best.stopped_by.kind) > 1 || !replay_record(s)) {
        return;
    }
    uint32_t before;
    const obstacle found = diagnosis_find_obstacle(w, &before);
    if (s->watch.has_stopped) {
        return;
    }
    if (found.kind || !s->best.stopped_by.kind) {
        s->best.stopped_by =
            found.kind ? found
                       : (obstacle){CUB_OBSTACLE_NO_ENDING, vec2_cell(player_position(w->game))};
    }
    if (before != NO_NODE) {
        const goal g = {GOAL_VISIT, 0, w->nav.graph.cells[before], before,
                        nav_center(&w->nav.graph, before)};
        if (!errand_run(w, &g, &(tactics){FIGHT_ALL, .greed = 0}).kind &&
            w->game->state->phase == CUB_PHASE_PLAYING) {
            set_record(s, &s->best, s->best.merit, found);
        }
    }
    s->memory.failed |= w->memory.failed;
}

static void trace_channel(search *s) {
    const cub_obstacle kind = s->best.stopped_by.kind;
    if ((kind == CUB_OBSTACLE_GATE || kind == CUB_OBSTACLE_LIFT) && !s->watch.has_stopped &&
        replay_record(s)) {
        const obstacle cause = diagnosis_find_cause(&s->level, s->best.stopped_by);
        s->best.stopped_by = s->watch.has_stopped ? s->best.stopped_by : cause;
        s->memory.failed |= s->level.memory.failed;
    }
}

static void describe(const search *s, arena *storage, cub_solution *solution) {
    const record *best = &s->best;
    size_t ticks = best->inputs.count;
    for (size_t i = best->arrival; i != NO_ARRIVAL; i = s->arrivals[i].parent) {
        ticks += s->arrivals[i].inputs.count;
    }
    cub_input *inputs = arena_alloc(storage, ticks + 1, sizeof *inputs);
    const input_log *part_of = &best->inputs;
    size_t end = ticks;
    for (size_t i = best->arrival; inputs && i != NO_ARRIVAL; i = s->arrivals[i].parent) {
        end -= part_of->count;
        if (part_of->count > 0) {
            memcpy(inputs + end, part_of->inputs, part_of->count * sizeof *inputs);
        }
        part_of = &s->arrivals[i].inputs;
    }
    const cub_game *game = s->arrivals[best->arrival].game;
    const cell at = best->stopped_by.at;
    const tile *t = tile_at(game->scene, at);
    *solution = (cub_solution){s->is_finished,
                               s->watch.has_stopped && !s->is_finished,
                               inputs,
                               ticks,
                               best->stopped_by.kind,
                               at.x,
                               at.y,
                               (char)game_character(game, t),
                               {0}};
    const label *needs = tile_is_receiver(t)     ? &t->receives
                         : tile_is_locked(t)     ? &t->door.key
                         : t->kind == TILE_ENEMY ? &t->sends
                                                 : NULL;
    if (needs) {
        memcpy(solution->name, needs->letters, sizeof solution->name);
    }
}

cub_status playthrough_run(const playthrough_request *request, arena *storage,
                           cub_solution *solution) {
    search s = {request, .memory.allocator = storage->allocator, .watch.options = request->options,
                .current = NO_ARRIVAL};
    s.best.inputs.storage = s.best_near_ending.inputs.storage = &s.memory;
    cub_game *first = game_clone(request->start);
    s.memory.failed = !first;
    if (first) {
        add_arrival(&s, first, 0);
    }
    while (!s.is_finished && !s.watch.has_stopped && !s.memory.failed && s.status == CUB_OK &&
           choose_arrival(&s) != NO_ARRIVAL) {
        make_attempt(&s, choose_arrival(&s));
    }
    if (!s.memory.failed && s.status == CUB_OK) {
        if (!s.is_finished) {
            diagnose_record(&s);
        }
        // The furthest level only leads back, so the trouble is in an earlier one.
        if (s.best.stopped_by.kind == CUB_OBSTACLE_NO_ENDING && s.best_near_ending.merit > 0) {
            s.best = s.best_near_ending;
            diagnose_record(&s);
        }
        trace_channel(&s);
        describe(&s, storage, solution);
    }
    const bool has_failed = s.memory.failed || storage->failed;
    for (size_t i = 0; i < s.count; i++) {
        game_free(s.arrivals[i].game);
    }
    sandbox_close(&s.level);
    arena_release(&s.memory);
    return has_failed ? CUB_NO_MEMORY : s.status;
}
