#include "format/check/solver/game_graph.h"

#include <stdlib.h>

typedef struct name_list {
    label *names;
    size_t count;
} name_list;

static int compare_labels(const void *a, const void *b) {
    return memcmp(a, b, sizeof(label));
}

static void sort_uniquely(name_list *list) {
    qsort(list->names, list->count, sizeof(label), compare_labels);
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (kept == 0 || !label_equals(&list->names[kept - 1], &list->names[i])) {
            list->names[kept++] = list->names[i];
        }
    }
    list->count = kept;
}

static void append(name_list *list, const label *name) {
    if (label_is_set(name)) {
        list->names[list->count++] = *name;
    }
}

static uint32_t number_of(const name_list *list, size_t first, const label *name) {
    const label *found = bsearch(name, list->names, list->count, sizeof(label), compare_labels);
    return found ? (uint32_t)(first + (size_t)(found - list->names)) : NO_NAME;
}

static void number_level(game_level *level, const name_list *keys, const name_list *weapons) {
    for (size_t i = 0; i < level->graph->tile_count; i++) {
        tile_ids *ids = &level->ids[i];
        ids->key = number_of(keys, 0, &level->graph->tiles[i].key);
        ids->weapon = number_of(weapons, keys->count, &level->graph->tiles[i].weapon);
        level->weapons.has[i] = ids->weapon != NO_NAME;
        for (size_t earlier = 0; earlier < i && level->weapons.has[i]; earlier++) {
            level->weapons.has[i] = level->ids[earlier].weapon != ids->weapon;
        }
    }
}

bool game_graph_number_names(game_graph *game, arena *storage) {
    const size_t most = game->level_count * MAX_GRAPH_TILES;
    name_list keys = {arena_alloc(storage, most, sizeof(label)), 0};
    name_list weapons = {arena_alloc(storage, most, sizeof(label)), 0};
    if (!keys.names || !weapons.names) {
        return false;
    }
    // A key that opens no door gets no number, so that it never tells two states apart.
    for (const game_level *level = game->levels; level < game->levels + game->level_count;
         level++) {
        for (size_t i = 0; level->graph && i < level->graph->tile_count; i++) {
            const graph_tile *t = &level->graph->tiles[i];
            append(&keys, graph_tile_is_lock(t) ? &t->key : &(label){0});
            append(&weapons, &t->weapon);
        }
    }
    sort_uniquely(&keys);
    sort_uniquely(&weapons);
    for (game_level *level = game->levels; level < game->levels + game->level_count; level++) {
        if (level->graph) {
            number_level(level, &keys, &weapons);
        }
    }
    game->key_count = keys.count;
    game->name_count = keys.count + weapons.count;
    return true;
}

void game_graph_reach(const game_graph *game, uint32_t first, bool reached[LIMIT_LEVELS]) {
    uint32_t queue[LIMIT_LEVELS] = {first};
    memset(reached, 0, LIMIT_LEVELS * sizeof *reached);
    reached[first] = true;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const game_level *level = &game->levels[queue[head]];
        for (size_t i = 0; level->graph && i < level->graph->tile_count; i++) {
            const uint32_t next = level->ids[i].next;
            if (next != GAME_FINISHED && !reached[next]) {
                reached[next] = true;
                queue[tail++] = next;
            }
        }
    }
}

place game_graph_place(const game_graph *game, uint32_t level, size_t tile_index, source *file) {
    place where = game->levels[level].graph->tiles[tile_index].where;
    *file = (source){.path = game->levels[level].graph->path, .later_level = level};
    where.source = file;
    return where;
}
