#include "format/check/ending.h"

bool ending_is_possible(const loader *l) {
    for (size_t c = 0; c < TILE_COUNT; c++) {
        const tile *t = &l->scene->tiles[c];
        if (l->cell_counts[c] > 0 && t->kind == TILE_EXIT && !t->exit.next) {
            return true;
        }
    }
    return false;
}

void ending_report_unused(loader *l) {
    diagnose(&l->diag, RULE_STORY_UNUSED, l->ending_given_at,
             "this ending is never shown, because no exit of %s finishes the game",
             l->ending_given_at.source == &l->source ? "this level" : l->source.path);
    advise(&l->diag, loader_count(l, TILE_EXIT) > 0
                         ? "move it to the level that has an exit without next="
                         : "declare an exit, as in TILE X exit, and put its character on the map");
}

// A faulty map or tile may be what hides the exit.
static bool knows_all_exits(const loader *l) {
    bool knows = l->graph && !l->lacks_legend;
    for (size_t c = 0; c < TILE_COUNT; c++) {
        knows &= l->cell_counts[c] == 0 || !l->is_partly_read[c];
    }
    return knows;
}

void ending_check(loader *l) {
    if (l->ending_given_at.source == &l->source && knows_all_exits(l) && !ending_is_possible(l)) {
        ending_report_unused(l);
    }
}
