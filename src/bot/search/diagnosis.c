#include "bot/search/diagnosis.h"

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
