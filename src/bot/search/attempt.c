#include "bot/search/attempt.h"

#include "bot/hash_set.h"
#include "bot/search/agenda.h"
#include "bot/search/errand.h"
#include "game/state_memory.h"

enum { MOST_REROUTES = 8 }; // for one goal, round moves that have failed

// A checkpoint, and the goals that are left to try from it.
typedef struct frame {
    checkpoint checkpoint;
    size_t first_goal, next_goal;
    uint64_t merit;
} frame;

typedef struct search {
    sandbox *w;
    const strategy *strategy;
    const level_observer *observer;
    frame *frames;
    size_t depth, capacity;
    size_t made_count; // of frames that have a game, which is used again
    goal *path;        // that leads from each frame to the next
    size_t path_capacity;
    agenda agenda;
    hash_set visited;
    uint32_t wasted; // errands
} search;

// Keys, weapons and opened gates count first, and then how much of the level is in reach.
static uint64_t merit_of(const sandbox *w) {
    const cub_game *game = w->game;
    uint64_t feats = game->state->inventory.key_count + game->state->inventory.weapon_count;
    for (uint32_t i = 0; i < game->scene->doors.count; i++) {
        feats += game->doors[i].was_opened &&
                 tile_is_receiver(tile_at(game->scene, game->scene->doors.cells[i]));
    }
    return feats << 24 | w->from_player.reached_count;
}

// Does nothing if the search has been in such a state before.
static bool push_frame(search *s) {
    sandbox *w = s->w;
    if (!hash_set_add(&s->visited, &w->memory, agenda_survey(w))) {
        return false;
    }
    frame *frames = arena_grow(&w->memory, s->frames, &s->capacity, s->depth + 1, sizeof *frames);
    s->frames = frames ? frames : s->frames;
    goal *path = arena_grow(&w->memory, s->path, &s->path_capacity, s->depth + 1, sizeof *path);
    if (!frames || !path) {
        return false;
    }
    s->path = path;
    frame *f = &frames[s->depth];
    if (s->depth == s->made_count) {
        *f = (frame){0};
        s->made_count++;
    }
    f->first_goal = f->next_goal = s->agenda.count;
    f->merit = merit_of(w);
    sandbox_save(w, &f->checkpoint);
    const history past = {s->path, s->depth, s->depth > 0 ? f[-1].first_goal : 0};
    agenda_push(&s->agenda, w, s->strategy, &past);
    s->depth++;
    s->observer->has_got(s->observer->context, f->merit, (obstacle){0});
    return true;
}

// Other tactics change nothing unless somebody was hurt.
static bool is_worth_retrying(const sandbox *w, const frame *f, const goal *g) {
    const game_state *now = w->game->state;
    return g->kind != GOAL_IMPROVISE &&
           MIN(now->hit_age, now->hurt_age) <= w->log.count - f->checkpoint.ticks;
}

static bool try_goal(search *s, const frame *f, const goal *g) {
    sandbox *w = s->w;
    uint32_t reroutes = 0;
    for (uint32_t try = 0; try < TRIES_PER_GOAL && sandbox_can_continue(w);) {
        const uint32_t failed_moves = w->nav.failed_moves;
        sandbox_restore(w, &f->checkpoint);
        const tactics how = strategy_retry(s->strategy->tactics, try);
        const obstacle failure = errand_run(w, g, &how);
        if (!failure.kind) {
            return true;
        }
        s->wasted++;
        if (g->kind != GOAL_IMPROVISE) {
            s->observer->has_got(s->observer->context, f->merit,
                                 w->watch->has_stopped ? (obstacle){0} : failure);
        }
        if (failure.kind == CUB_OBSTACLE_STUCK && w->nav.failed_moves > failed_moves &&
            reroutes < MOST_REROUTES) {
            reroutes++;
        } else if (is_worth_retrying(w, f, g) &&
                   (failure.kind != CUB_OBSTACLE_OUT_OF_REACH || try == 0)) {
            try++;
        } else {
            break;
        }
    }
    return false;
}

bool attempt_run(sandbox *w, const strategy *how, const level_observer *observer) {
    search s = {w, how, observer, .frames = NULL};
    w->nav.is_daring = how->is_daring;
    push_frame(&s);
    while (s.depth > 0 && s.wasted < how->budget && sandbox_can_continue(w)) {
        frame *f = &s.frames[s.depth - 1];
        if (f->next_goal == s.agenda.count) {
            s.agenda.count = f->first_goal;
            s.depth--;
            s.wasted++;
            continue;
        }
        const goal g = s.agenda.goals[f->next_goal++].goal;
        s.path[s.depth - 1] = g;
        if (!try_goal(&s, f, &g)) {
            continue;
        }
        if (w->game->state->phase == CUB_PHASE_PLAYING) {
            s.wasted += !push_frame(&s);
        } else if (observer->has_left(observer->context)) {
            break;
        } else {
            s.wasted++;
        }
    }
    for (size_t i = 0; i < s.made_count; i++) {
        game_free(s.frames[i].checkpoint.game);
    }
    arena_free(&w->memory, s.frames);
    arena_free(&w->memory, s.path);
    arena_free(&w->memory, s.agenda.goals);
    arena_free(&w->memory, s.visited.slots);
    return s.depth == 0 || s.wasted < how->budget;
}
