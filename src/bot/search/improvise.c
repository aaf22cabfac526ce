#include "bot/search/improvise.h"

#include "base/hash.h"

enum { TRIES = 40, MOST_DASHES = 4, LONGEST_DASH = 45, LONGEST_PAUSE = 90, LONGEST_FALL = 180 };

// A run towards one point.
typedef struct dash {
    vec2 point;
    uint32_t ticks;
    uint32_t jump_tick, crouch_tick, use_tick; // any may be past the end
    bool jumps_at_edge;
} dash;

static uint32_t random_below(uint64_t *state, uint32_t limit) {
    *state = hash_number(HASH_START, *state);
    return (uint32_t)(*state >> 32) % limit;
}

static vec2 random_point(uint64_t *state, vec2 center, uint32_t radius) {
    const fixed east = random_below(state, 2 * radius);
    const fixed south = random_below(state, 2 * radius);
    return (vec2){center.x + east - radius, center.y + south - radius};
}

static dash random_dash(uint64_t *state, vec2 from, vec2 target, bool is_last) {
    dash d = {.ticks = LONGEST_DASH};
    const vec2 between = vec2_scale(vec2_add(from, target), 1, 2);
    d.point = is_last                  ? random_point(state, target, CELL / 2)
              : random_below(state, 2) ? random_point(state, from, CELL * 3 / 4)
                                       : random_point(state, between, CELL * 3 / 2);
    if (!is_last) {
        d.ticks =
            1 + random_below(state, random_below(state, 4) ? LONGEST_DASH / 2 : LONGEST_PAUSE);
    }
    d.jump_tick = random_below(state, LONGEST_DASH);
    d.crouch_tick = random_below(state, 3 * LONGEST_DASH);
    d.use_tick = random_below(state, 2 * LONGEST_DASH);
    d.jumps_at_edge = random_below(state, 4) > 0;
    return d;
}

static bool is_at_edge(const cub_game *game, vec2 velocity) {
    const world w = game_world(game);
    const player *p = &game->state->player;
    const vec2 ahead = vec2_add(p->now.at, vec2_scale(velocity, 2, 1));
    return tile_is_obstacle(tile_at(w.scene, vec2_cell(ahead))) ||
           body_range(&w, ahead).floor != p->altitude;
}

static bool has_broken_out(const sandbox *w) {
    const uint32_t phase = w->game->state->phase;
    return phase == CUB_PHASE_PLAYING
               ? sandbox_is_steady(w) &&
                     cost_field_at(&w->from_player, sandbox_player_node(w)) == UNREACHED
               : phase != CUB_PHASE_DEAD;
}

static bool can_go_on(const sandbox *w) {
    return w->game->state->phase == CUB_PHASE_PLAYING && !has_broken_out(w);
}

static void play_dash(sandbox *w, const dash *d) {
    const player *p = &w->game->state->player;
    for (uint32_t tick = 0; tick < d->ticks && can_go_on(w); tick++) {
        intent wish = intent_towards(p, d->point, RUN_STEP);
        const bool jumps =
            d->jumps_at_edge ? is_at_edge(w->game, wish.velocity) : tick == d->jump_tick;
        wish.buttons |= jumps ? CUB_JUMP : 0;
        wish.buttons |= tick >= d->crouch_tick ? CUB_CROUCH : 0;
        wish.buttons |= tick == d->use_tick ? CUB_USE : 0;
        sandbox_step(w, steering_input(&w->pilot.steering, p, &wish));
    }
}

bool improvise(sandbox *w, cell target, uint32_t seed) {
    const vec2 from = player_position(w->game);
    uint64_t state = hash_number(seed, (uint64_t)(from.x + from.y * target.x + target.y));
    cost_field_search_from(&w->from_player, sandbox_player_node(w), &w->nav, w->game,
                           SEARCH_OUTWARDS, UNREACHED);
    sandbox_save(w, &w->before_detour);
    for (int try = 0; try < TRIES && sandbox_can_continue(w); try++) {
        for (uint32_t left = 1 + random_below(&state, MOST_DASHES); left > 0; left--) {
            const dash d = random_dash(&state, from, vec2_cell_center(target), left == 1);
            play_dash(w, &d);
        }
        for (int tick = 0; tick < LONGEST_FALL && can_go_on(w) && !sandbox_is_steady(w); tick++) {
            sandbox_step(w, (cub_input){0});
        }
        if (has_broken_out(w)) {
            return true;
        }
        sandbox_restore(w, &w->before_detour);
    }
    return false;
}
