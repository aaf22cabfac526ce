#include "bot/search/diagnosis.h"

#include "bot/control/combat.h"
#include "bot/navigation/timing.h"
#include "bot/search/vantage.h"
#include "game/doors.h"

exit_kinds diagnosis_exits_of(const cub_scene *scene) {
    exit_kinds found = NO_EXITS;
    for (int32_t y = 0; y < scene->grid.height && found != HAS_ENDING; y++) {
        for (int32_t x = 0; x < scene->grid.width && found != HAS_ENDING; x++) {
            const tile *t = scene_tile(scene, x, y);
            found = t->kind != TILE_EXIT ? found : t->exit.next ? ONLY_EXITS_TO_LEVELS : HAS_ENDING;
        }
    }
    return found;
}

static void add_exits(const nav_graph *g, cost_field *field, bool only_endings) {
    for (uint32_t n = 0; n < g->node_count; n++) {
        const tile *t = tile_at(g->scene, g->cells[n]);
        if (t->kind == TILE_EXIT && !(only_endings && t->exit.next)) {
            cost_field_add_source(field, n, 0);
        }
    }
}

obstacle diagnosis_find_obstacle(sandbox *w, uint32_t *before) {
    const nav_graph *g = &w->nav.graph;
    const uint32_t here = sandbox_player_node(w);
    cost_field *field = &w->to_goal;
    cost_field_clear(field);
    add_exits(g, field, true);
    if (field->heap_count == 0) {
        add_exits(g, field, false);
    }
    *before = NO_NODE;
    if (field->heap_count == 0) {
        return (obstacle){CUB_OBSTACLE_NO_EXIT, g->cells[here]};
    }
    const cell some_exit = g->cells[field->heap[0].node];
    cost_field_search(field, &w->nav, w->game, SEARCH_PAST_OBSTACLES, UNREACHED);
    if (cost_field_at(field, here) == UNREACHED) {
        return (obstacle){CUB_OBSTACLE_WALLS, some_exit};
    }
    for (const nav_edge *e = cost_field_next(field, g, here); e;
         e = cost_field_next(field, g, e->to)) {
        const obstacle found = traversal_obstacle(&w->nav, w->game, e);
        if (found.kind) {
            *before = e->from;
            return found;
        }
    }
    return (obstacle){0};
}

static bool only_enemies_send(const cub_scene *scene, const label *channel) {
    bool any_other = false;
    for (int32_t y = 0; y < scene->grid.height && !any_other; y++) {
        for (int32_t x = 0; x < scene->grid.width && !any_other; x++) {
            const tile *t = scene_tile(scene, x, y);
            any_other = t->kind != TILE_ENEMY && label_equals(&t->sends, channel);
        }
    }
    return !any_other;
}

// A living enemy that sends to the channel, and cannot be attacked from anywhere in reach.
static uint32_t find_sender_out_of_reach(sandbox *w, const label *channel) {
    const cub_game *game = w->game;
    cost_field_search_from(&w->from_player, sandbox_player_node(w), &w->nav, game, SEARCH_OUTWARDS,
                           UNREACHED);
    for (uint32_t i = 0; i < game->scene->enemies.count; i++) {
        const enemy *e = &game->enemies[i];
        if (e->ai_state != DEAD && label_equals(&enemy_tile(game, e)->sends, channel) &&
            !vantage_can_attack(w, i)) {
            return i;
        }
    }
    return NO_ENEMY;
}

obstacle diagnosis_find_cause(sandbox *w, obstacle receiver) {
    const cub_game *game = w->game;
    if (receiver.kind == CUB_OBSTACLE_GATE && cell_is_timed(game, receiver.at) &&
        door_was_opened(game, receiver.at)) {
        return (obstacle){CUB_OBSTACLE_TIMED_GATE, receiver.at};
    }
    const label *channel = &tile_at(game->scene, receiver.at)->receives;
    const uint32_t foe = label_is_set(channel) && only_enemies_send(game->scene, channel)
                             ? find_sender_out_of_reach(w, channel)
                             : NO_ENEMY;
    if (foe == NO_ENEMY) {
        return receiver;
    }
    const bool is_spent = combat_reach(game) == 0 && game->state->inventory.weapon_count > 0;
    return (obstacle){is_spent ? CUB_OBSTACLE_NO_AMMO : CUB_OBSTACLE_OUT_OF_REACH,
                      game->scene->enemies.cells[foe]};
}
