#include "format/check/solver/game_check.h"

#include "format/check/solver/exit_finding.h"
#include "format/check/solver/key_finding.h"

static uint32_t destination_of(const exit_list *exits, uint8_t character) {
    for (size_t i = 0; i < exits->count; i++) {
        if (exits->items[i].character == character) {
            return exits->items[i].next->index;
        }
    }
    return GAME_FINISHED;
}

static bool add_level(game_graph *game, arena *storage, const level_graph *graph,
                      const exit_list *exits) {
    game_level *level = &game->levels[game->level_count++];
    if (!graph) {
        return true;
    }
    *level = (game_level){graph, .ids = arena_alloc(storage, graph->tile_count, sizeof(tile_ids))};
    for (size_t i = 0; level->ids && i < graph->tile_count; i++) {
        level->ids[i].next = destination_of(exits, graph->tiles[i].character);
    }
    return level->ids != NULL;
}

static const game_graph *game_of(loader *l, const level_list *list) {
    game_graph *game = arena_alloc_zeroed(l->scratch, 1, sizeof *game);
    bool added = game && add_level(game, l->scratch, l->graph, &list->exits_of_first);
    for (size_t i = 1; i < list->count && added; i++) {
        added = add_level(game, l->scratch, list->levels[i]->graph, &list->levels[i]->exits);
    }
    return added && game_graph_number_names(game, l->scratch) ? game : NULL;
}

static bool is_lost(verdict v) {
    return v == VERDICT_BLOCKED || v == VERDICT_NO_ORDER_WINS;
}

// In a batch, nothing says at which of the levels on a ring the game is meant to begin. Another
// start is believed if the game can be won from there, and the exit that is blocked from here is
// reached.
static bool may_begin_elsewhere(game_search *search, const level_list *list,
                                const exit_ref *blocked) {
    for (uint32_t i = 1; i < list->count; i++) {
        bool reached[LIMIT_LEVELS];
        if (!list->levels[i]->is_listed || !list->levels[i]->graph) {
            continue;
        }
        game_graph_reach(search->level.game, i, reached);
        if (reached[0] && !is_lost(game_search_run(search, i)) &&
            (!blocked || game_search_may_reach(search, i, *blocked))) {
            return true;
        }
    }
    return false;
}

// Returns the key that its finding blames, or NO_NAME.
static uint32_t check_exits(loader *l, const level_list *list, const game_graph *game) {
    game_search search, other_starts;
    if (!game_search_create(&search, l->scratch, game)) {
        return NO_NAME;
    }
    const verdict result = game_search_run(&search, 0);
    exit_ref blocked;
    const bool is_blocked =
        result == VERDICT_BLOCKED && exit_finding_find_blocked(&search, &blocked);
    if (!is_lost(result) || !game_search_create(&other_starts, l->scratch, game) ||
        may_begin_elsewhere(&other_starts, list, is_blocked ? &blocked : NULL)) {
        return NO_NAME;
    }
    return exit_finding_report(&l->diag, &search, result);
}

void game_check(loader *l, const level_list *list) {
    const bool checks_exits =
        diag_wants(&l->diag, RULE_EXIT_UNREACHABLE) && l->graph->node_count > 0;
    const bool checks_keys = diag_wants(&l->diag, RULE_KEY_MISSING);
    const game_graph *game = checks_exits || checks_keys ? game_of(l, list) : NULL;
    if (!game) {
        return;
    }
    const uint32_t blamed = checks_exits ? check_exits(l, list, game) : NO_NAME;
    if (checks_keys) {
        key_finding_report(&l->diag, l->scratch, game, blamed);
    }
}
