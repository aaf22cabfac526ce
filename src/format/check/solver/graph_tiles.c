#include "format/check/solver/graph_tiles.h"

#include "format/check/tile_places.h"

static place copy_place(arena *storage, place original) {
    const span whole = original.line.text;
    const span copy = span_of(text_copy(storage, whole));
    if (copy.length != whole.length) {
        return place_whole(NULL);
    }
    const span at = {copy.start + (original.at.start - whole.start), original.at.length};
    return (place){NULL, {copy, original.line.number}, at};
}

// A typo in a key's name is in the door's declaration, unless other levels share that.
static place place_of(const loader *l, rows *all, uint8_t character) {
    place where = l->declared_at[character];
    if (l->scene->tiles[character].kind != TILE_DOOR || where.source->is_legend) {
        tile_find_cell(l, all, character, &where);
    }
    return where;
}

static graph_tile copy_tile(const tile *t, uint8_t character, bool is_on_map) {
    graph_tile copy = {t->kind,
                       character,
                       NO_TILE,
                       .is_held = tile_is_held(t),
                       .is_present = is_on_map || tile_is_held(t),
                       .sends = NO_CHANNEL,
                       .receives = NO_CHANNEL,
                       .channel = t->receives};
    if (t->kind == TILE_DOOR) {
        copy.key = t->door.key;
    } else if (t->kind == TILE_ITEM) {
        copy.key = t->item.gives.key;
        copy.weapon = t->item.gives.weapon;
        copy.ammo = t->item.gives.ammo;
        copy.damage = t->item.weapon.attack.damage;
        copy.cost = t->item.weapon.cost;
        copy.pellets = t->item.weapon.pellets;
    } else if (t->kind == TILE_ENEMY) {
        copy.health = t->enemy.health;
        copy.can_move = t->enemy.speed / CUB_TICKS_PER_SECOND > 0;
    } else if (t->kind == TILE_EXIT) {
        copy.leaves_keys = t->exit.leaves_keys;
    }
    return copy;
}

static void link_drops(const cub_scene *scene, level_graph *graph,
                       const uint8_t index_of[TILE_COUNT]) {
    for (graph_tile *t = graph->tiles; t < graph->tiles + graph->tile_count; t++) {
        const uint8_t drops = t->kind == TILE_ENEMY ? scene->tiles[t->character].enemy.drops : 0;
        if (scene->tiles[drops].kind == TILE_ITEM) {
            t->drops = index_of[drops];
            graph->tiles[t->drops].is_present |= t->is_present;
        }
    }
}

static uint8_t number_of_channel(const level_graph *graph, const label *name) {
    for (size_t i = 0; label_is_set(name) && i < graph->tile_count; i++) {
        if (label_equals(name, &graph->tiles[i].channel)) {
            return (uint8_t)i;
        }
    }
    return NO_CHANNEL;
}

static void number_channels(const cub_scene *scene, level_graph *graph) {
    for (graph_tile *t = graph->tiles; t < graph->tiles + graph->tile_count; t++) {
        t->sends = number_of_channel(graph, &scene->tiles[t->character].sends);
        t->receives = number_of_channel(graph, &t->channel);
        graph->has_enemy_that_sends |=
            t->kind == TILE_ENEMY && t->is_present && t->sends != NO_CHANNEL;
    }
}

static bool is_needed(const tile *t) {
    return t->is_game_part || tile_is_locked(t) || tile_is_receiver(t) || label_is_set(&t->sends);
}

bool graph_tiles_copy(const loader *l, arena *storage, rows *all, level_graph *graph,
                      uint8_t index_of[TILE_COUNT]) {
    const tile *tiles = l->scene->tiles;
    size_t count = 0;
    for (size_t c = 0; c < TILE_COUNT; c++) {
        index_of[c] = is_needed(&tiles[c]) ? (uint8_t)count++ : NO_TILE;
    }
    graph->tiles = arena_alloc(storage, count + 1, sizeof *graph->tiles);
    if (!graph->tiles) {
        return false;
    }

    for (size_t c = 0; c < TILE_COUNT; c++) {
        if (index_of[c] == NO_TILE) {
            continue;
        }
        graph_tile *t = &graph->tiles[graph->tile_count++];
        *t = copy_tile(&tiles[c], (uint8_t)c, l->cell_counts[c] > 0);
        if (graph_tile_is_exit(t) || graph_tile_is_lock(t)) {
            t->where = copy_place(storage, place_of(l, all, t->character));
        }
    }
    link_drops(l->scene, graph, index_of);
    number_channels(l->scene, graph);
    if (!tiles_have_held_item(tiles)) {
        const tile pistol = tile_default_weapon();
        graph->tiles[graph->tile_count++] = copy_tile(&pistol, TILE_COUNT - 1, false);
    }
    return true;
}
