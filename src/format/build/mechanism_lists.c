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

void mechanism_lists_name_pairs(const cub_scene *scene, uint8_t name_of[TILE_COUNT]) {
    for (size_t c = 0; c < TILE_COUNT; c++) {
        const tile *t = &scene->tiles[c];
        size_t first = 0;
        while ((is_portal(t) || tile_is_teleporter(t)) &&
               (scene->tiles[first].kind != t->kind ||
                !label_equals(&scene->tiles[first].pair, &t->pair))) {
            first++;
        }
        name_of[c] = (uint8_t)first;
    }
}

// The cells that are one of exactly two usable ones with their name.
static cell_list list_pairs(const loader *l, bool (*is_wanted)(const tile *)) {
    const cub_scene *scene = l->scene;
    cell_list list = tile_cells_list(l, is_wanted);
    if (list.count == 0) {
        return list;
    }
    uint8_t name_of[TILE_COUNT];
    mechanism_lists_name_pairs(scene, name_of);
    uint32_t counts[TILE_COUNT] = {0};
    for (uint32_t i = 0; i < list.count; i++) {
        const cell c = list.cells[i];
        const tile *t = tile_at(scene, c);
        const bool is_usable =
            label_is_set(&t->pair) && (!is_portal(t) || only_open_side(scene, c) < FACE_COUNT);
        counts[name_of[grid_at(&scene->grid, c.x, c.y)]] += is_usable ? 1 : 3;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        const cell c = list.cells[kept] = list.cells[i];
        kept += counts[name_of[grid_at(&scene->grid, c.x, c.y)]] == 2;
    }
    return (cell_list){list.cells, kept};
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
    const cell_list list = list_pairs(l, is_portal);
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
    const cell_list list = list_pairs(l, tile_is_teleporter);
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

static bool is_within_limit(loader *l, const rows *map, const char *what,
                            bool (*is_wanted)(const tile *), size_t most) {
    size_t count = 0;
    for (size_t c = 0; c < TILE_COUNT; c++) {
        count += is_wanted(&l->scene->tiles[c]) ? l->cell_counts[c] : 0;
    }
    return rows_check_count(&l->diag, map, what, count, most);
}

void mechanism_lists_build(loader *l, const rows *map) {
    mechanisms *m = &l->scene->mechanisms;
    pair_portals(l, m);
    pair_teleporters(l, m);
    if (is_within_limit(l, map, "cells of lifts", tile_is_lift, LIMIT_LIFT_CELLS)) {
        group_lifts(l, m);
    }
    if (is_within_limit(l, map, "switches", is_switch, LIMIT_SWITCHES)) {
        m->switches = tile_cells_list(l, is_switch);
    }
}
