#include "format/build/mechanism_lists.h"

#include "format/build/tile_cells.h"

static const tile *tile_at(const cub_scene *scene, cell c) {
    return scene_tile(scene, c.x, c.y);
}

static bool is_portal(const tile *t) {
    return t->kind == TILE_PORTAL;
}

static bool is_switch(const tile *t) {
    return t->kind == TILE_SWITCH;
}

// FACE_COUNT unless the cell has exactly one.
static face only_open_side(const cub_scene *scene, cell c) {
    face open = FACE_COUNT;
    int count = 0;
    for (face side = 0; side < FACE_COUNT; side++) {
        if (tile_is_walkable(tile_at(scene, cell_beside(c, side)))) {
            open = side;
            count++;
        }
    }
    return count == 1 ? open : FACE_COUNT;
}

// The first character whose tile is of the same kind and has the same name for its pair.
static size_t first_of_pair(const cub_scene *scene, const tile *t) {
    size_t c = 0;
    while (scene->tiles[c].kind != t->kind || !label_equals(&scene->tiles[c].pair, &t->pair)) {
        c++;
    }
    return c;
}

// Drops the cells that are not one of exactly two usable ones with their name.
static void keep_pairs(const cub_scene *scene, cell_list *list) {
    uint32_t counts[TILE_COUNT] = {0};
    for (uint32_t i = 0; i < list->count; i++) {
        const tile *t = tile_at(scene, list->cells[i]);
        const bool is_usable =
            label_is_set(&t->pair) &&
            (!is_portal(t) || only_open_side(scene, list->cells[i]) < FACE_COUNT);
        counts[first_of_pair(scene, t)] += is_usable ? 1 : 3;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        list->cells[kept] = list->cells[i];
        kept += counts[first_of_pair(scene, tile_at(scene, list->cells[i]))] == 2;
    }
    list->count = kept;
}

// The list has two cells at most for each character, so a plain search will do.
static uint32_t pair_of(const cub_scene *scene, const cell_list *list, uint32_t index) {
    const label *name = &tile_at(scene, list->cells[index])->pair;
    uint32_t other = 0;
    while (other == index || !label_equals(name, &tile_at(scene, list->cells[other])->pair)) {
        other++;
    }
    return other;
}

static void pair_portals(const loader *l, mechanisms *m) {
    cell_list list = tile_cells_list(l, is_portal);
    keep_pairs(l->scene, &list);
    m->portals = list.count ? arena_alloc(&l->scene->memory, list.count, sizeof(portal)) : NULL;
    if (!m->portals) {
        return;
    }
    m->portal_cells = list;
    for (uint32_t i = 0; i < list.count; i++) {
        m->portals[i] = (portal){list.cells[i], only_open_side(l->scene, list.cells[i]),
                                 pair_of(l->scene, &list, i)};
    }
}

static void pair_teleporters(const loader *l, mechanisms *m) {
    cell_list list = tile_cells_list(l, tile_is_teleporter);
    keep_pairs(l->scene, &list);
    m->destinations =
        list.count ? arena_alloc(&l->scene->memory, list.count, sizeof(uint32_t)) : NULL;
    if (!m->destinations) {
        return;
    }
    m->teleporters = list;
    for (uint32_t i = 0; i < list.count; i++) {
        m->destinations[i] = pair_of(l->scene, &list, i);
    }
}

// A flood fill from the first cell of a new lift.
static void number_lift(const cub_scene *scene, mechanisms *m, uint32_t first, uint32_t *stack) {
    const tile *t = tile_at(scene, m->lift_cells.cells[first]);
    size_t depth = 0;
    stack[depth++] = first;
    m->lift_of[first] = m->lift_count;
    while (depth > 0) {
        const cell c = m->lift_cells.cells[stack[--depth]];
        for (face side = 0; side < FACE_COUNT; side++) {
            const cell next = cell_beside(c, side);
            const uint32_t i =
                tile_at(scene, next) == t ? cell_list_find(&m->lift_cells, next.x, next.y) : first;
            if (m->lift_of[i] == UINT32_MAX) {
                m->lift_of[i] = m->lift_count;
                stack[depth++] = i;
            }
        }
    }
    m->lift_count++;
}

static void group_lifts(const loader *l, mechanisms *m) {
    m->lift_cells = tile_cells_list(l, tile_is_lift);
    const uint32_t count = m->lift_cells.count;
    m->lift_of = count ? arena_alloc(&l->scene->memory, count, sizeof *m->lift_of) : NULL;
    uint32_t *stack = m->lift_of ? arena_alloc(l->scratch, count, sizeof *stack) : NULL;
    if (!stack) {
        return;
    }
    memset(m->lift_of, 0xFF, count * sizeof *m->lift_of);
    for (uint32_t i = 0; i < count; i++) {
        if (m->lift_of[i] == UINT32_MAX) {
            number_lift(l->scene, m, i, stack);
        }
    }
    arena_free(l->scratch, stack);
}

void mechanism_lists_build(loader *l) {
    mechanisms *m = &l->scene->mechanisms;
    pair_portals(l, m);
    pair_teleporters(l, m);
    group_lifts(l, m);
    m->switches = tile_cells_list(l, is_switch);
}
