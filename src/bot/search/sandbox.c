#include "bot/search/sandbox.h"

#include "game/state_memory.h"
#include "game/step.h"

bool sandbox_open(sandbox *w, const cub_game *start, watchdog *watch) {
    *w = (sandbox){.memory.allocator = start->memory.allocator, .watch = watch};
    w->log.storage = &w->memory;
    w->game = game_clone(start);
    w->scratch = game_clone(start);
    w->memory.failed = !w->game || !w->scratch;
    if (w->memory.failed || !navigator_create(&w->nav, &w->memory, start->scene, watch)) {
        return false;
    }
    w->to_goal = cost_field_create(&w->memory, &w->nav.graph);
    w->to_supply = cost_field_create(&w->memory, &w->nav.graph);
    w->from_player = cost_field_create(&w->memory, &w->nav.graph);
    w->to_player = cost_field_create(&w->memory, &w->nav.graph);
    return !w->memory.failed;
}

void sandbox_close(sandbox *w) {
    game_free(w->game);
    game_free(w->scratch);
    game_free(w->before_detour.game);
    arena_release(&w->memory);
    *w = (sandbox){0};
}

bool sandbox_can_continue(sandbox *w) {
    return !w->memory.failed && watchdog_allows(w->watch);
}

bool sandbox_is_steady(const sandbox *w) {
    const world now = game_world(w->game);
    const tile *t = tile_at(now.scene, vec2_cell(player_position(w->game)));
    return w->pilot.follower.leap.phase == LEAP_NONE &&
           player_is_on_floor(&now, &w->game->state->player) &&
           (!tile_is_teleporter(t) || w->game->state->has_stepped);
}

void sandbox_step(sandbox *w, cub_input input) {
    game_step(w->game, input);
    input_log_append(&w->log, &input, 1);
}

void sandbox_save(sandbox *w, checkpoint *c) {
    c->game = c->game ? c->game : game_clone(w->game);
    w->memory.failed |= !c->game || !game_copy(c->game, w->game);
    c->pilot = w->pilot;
    c->ticks = w->log.count;
}

void sandbox_restore(sandbox *w, const checkpoint *c) {
    w->memory.failed |= !c->game || !game_copy(w->game, c->game);
    w->pilot = c->pilot;
    w->log.count = c->ticks;
}
