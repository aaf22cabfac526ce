#include "format/check/solver/level_graph.h"

#include "format/build/tile_cells.h"
#include "format/check/solver/barriers.h"
#include "format/check/solver/flat_graph.h"
#include "format/check/solver/graph_tiles.h"
#include "format/check/solver/height_graph.h"
#include "format/check/solver/pit_finding.h"

static bool is_mechanism(const tile *t) {
    return tile_is_teleporter(t) || label_is_set(&t->sends) || tile_is_receiver(t);
}

static void report_abandoned(loader *l) {
    diagnose(&l->diag, RULE_PROOF_ABANDONED, place_whole(&l->source),
             "this level is too intricate to search for unreachable exits and pits");
    advise(&l->diag, "make more neighbouring floors level, split the level, or allow this rule");
}

static bool add_nodes(loader *l, graph_builder *b, ptrdiff_t player) {
    const bool has_exit = loader_count(l, TILE_EXIT) > 0;
    const bool may_have_pits = l->scene->heights && diag_wants(&l->diag, RULE_PIT_INESCAPABLE);
    if (!has_exit && !may_have_pits) {
        return true;
    }
    if (!l->scene->heights && !tile_cells_exist(l, is_mechanism)) {
        return flat_graph_build(b, l->scratch, player);
    }
    arena scratch = {.allocator = l->scratch->allocator};
    cell_graph cells;
    const bool is_built = height_graph_build(&cells, b, &scratch, player);
    if (is_built && may_have_pits) {
        pit_finding_report(&l->diag, &cells, has_exit);
    }
    if (is_built && has_exit && l->scene->heights) {
        barriers_find(&cells);
    }
    if (!is_built && !scratch.failed && !b->storage->failed) {
        report_abandoned(l);
    }
    l->scratch->failed |= scratch.failed;
    arena_release(&scratch);
    if (!has_exit) {
        b->graph->node_count = 0;
    }
    return is_built || !has_exit;
}

const level_graph *level_graph_build(loader *l, arena *storage, rows *all,
                                     const map_summary *found) {
    level_graph *graph =
        found->players > 0 && !found->has_unknown_characters && !found->has_faulty_mechanisms
            ? arena_alloc_zeroed(storage, 1, sizeof *graph)
            : NULL;
    if (!graph) {
        return NULL;
    }
    graph->path = text_copy(storage, span_of(l->source.path));
    graph->has_heights = l->scene->heights != NULL;
    graph_builder b = {storage, l->scene, all, .graph = graph};
    memset(b.group_of, 0xFF, sizeof b.group_of);
    const ptrdiff_t player = grid_index(&l->scene->grid, found->player_x, found->player_y);
    const bool built =
        graph_tiles_copy(l, storage, all, graph, b.index_of) && add_nodes(l, &b, player);
    return built && !storage->failed && !l->scratch->failed ? graph : NULL;
}
