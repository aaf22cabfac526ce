#include "format/check/solver/key_finding.h"

#include "base/edit_distance.h"

static bool gives_key(const graph_tile *t) {
    return t->kind == TILE_ITEM && t->is_present && label_is_set(&t->key);
}

void key_finding_advise_near_name(diag *d, const game_graph *game, const label *name) {
    const label *nearest = NULL;
    unsigned least = SPELLING_TOO_FAR;
    for (size_t level = 0; d->latest && level < game->level_count; level++) {
        const level_graph *graph = game->levels[level].graph;
        for (size_t i = 0; graph && i < graph->tile_count; i++) {
            const graph_tile *t = &graph->tiles[i];
            const unsigned distance =
                gives_key(t) ? spelling_distance(span_of(name->letters), span_of(t->key.letters))
                             : SPELLING_TOO_FAR;
            nearest = distance < least ? &t->key : nearest;
            least = MIN(least, distance);
        }
    }
    if (nearest && least > 0) {
        advise(d, "; did you mean %s?", nearest->letters);
    }
}

// False if a level is too faulty to tell.
static bool gather_keys(const game_graph *game, name_bits *keys) {
    for (const game_level *level = game->levels; level < game->levels + game->level_count;
         level++) {
        if (!level->graph) {
            return false;
        }
        for (size_t i = 0; i < level->graph->tile_count; i++) {
            names_add(keys, gives_key(&level->graph->tiles[i]) ? level->ids[i].key : NO_NAME);
        }
    }
    return true;
}

void key_finding_report(diag *d, arena *scratch, const game_graph *game, uint32_t blamed) {
    name_bits *known = arena_alloc_zeroed(scratch, names_word_count(game), sizeof *known);
    if (!known || !gather_keys(game, known)) {
        return;
    }
    names_add(known, blamed);
    for (uint32_t level = 0; level < game->level_count; level++) {
        const level_graph *graph = game->levels[level].graph;
        for (size_t i = 0; i < graph->tile_count; i++) {
            const graph_tile *t = &graph->tiles[i];
            if (graph_tile_is_lock(t) && names_add(known, game->levels[level].ids[i].key)) {
                source file;
                diagnose(d, RULE_KEY_MISSING, game_graph_place(game, level, i, &file),
                         "the door '%c' needs the key %s, which is nowhere in the game",
                         t->character, t->key.letters);
                advise(d, "put an item with that key on a map");
                key_finding_advise_near_name(d, game, &t->key);
            }
        }
    }
}
