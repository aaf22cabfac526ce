#include "format/check/flood_fill.h"

#include <string.h>

bool flood_fill_create(flood_fill *s, arena *storage, const cub_scene *scene) {
    const grid *g = &scene->grid;
    const ptrdiff_t first = grid_index(g, -1, -1);
    const size_t count = (size_t)g->stride * ((size_t)g->height + 2);
    uint8_t *block = arena_alloc(storage, count, 1);
    if (!block) {
        return false;
    }
    uint8_t mark_of[TILE_COUNT];
    for (size_t c = 0; c < TILE_COUNT; c++) {
        mark_of[c] = tile_is_walkable(&scene->tiles[c]) ? MARK_UNVISITED : MARK_BLOCKED;
    }
    const uint8_t *cells = g->cells + first;
    for (size_t i = 0; i < count; i++) {
        block[i] = mark_of[cells[i]];
    }
    *s = (flood_fill){.storage = storage,
                      .scene = scene,
                      .marks = block - first,
                      .steps = {-g->stride, 1, g->stride, -1}};
    return true;
}

// Reusing the space of popped cells keeps the queue about as long as the search's frontier.
static bool make_room(flood_fill *s) {
    if (s->head > s->capacity / 2) {
        s->tail -= s->head;
        memmove(s->queue, s->queue + s->head, s->tail * sizeof *s->queue);
        s->head = 0;
        return true;
    }
    int32_t *larger = arena_grow(s->storage, s->queue, &s->capacity, s->tail + 1, sizeof *larger);
    s->queue = larger ? larger : s->queue;
    return larger != NULL;
}

void flood_fill_push(flood_fill *s, ptrdiff_t at) {
    if (s->tail < s->capacity || make_room(s)) {
        s->queue[s->tail++] = (int32_t)at;
    }
}

bool flood_fill_pop(flood_fill *s, ptrdiff_t *at) {
    if (s->head == s->tail) {
        return false;
    }
    *at = s->queue[s->head++];
    return true;
}

void flood_fill_spread(flood_fill *s, ptrdiff_t start, mark kind) {
    s->marks[start] += (uint8_t)(kind - MARK_UNVISITED);
    flood_fill_push(s, start);
    for (ptrdiff_t at; flood_fill_pop(s, &at);) {
        for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
            const ptrdiff_t next = at + s->steps[direction];
            if (flood_fill_mark(s, next) == MARK_UNVISITED) {
                const unsigned new_kind =
                    kind == MARK_UNREACHABLE ? kind : MARK_REACHED + direction;
                s->marks[next] += (uint8_t)(new_kind - MARK_UNVISITED); // which keeps the flag
                flood_fill_push(s, next);
            }
        }
    }
}

static ptrdiff_t index_of(const flood_fill *s, cell c) {
    return grid_index(&s->scene->grid, c.x, c.y);
}

static ptrdiff_t before_portal(const flood_fill *s, uint32_t index) {
    const portal *p = &s->scene->mechanisms.portals[index];
    return index_of(s, cell_beside(p->at, p->open));
}

static bool cross(flood_fill *s, ptrdiff_t from, ptrdiff_t to, mark how) {
    const bool is_new =
        flood_fill_mark(s, from) >= MARK_PLAYER && flood_fill_mark(s, to) == MARK_UNVISITED;
    if (is_new) {
        flood_fill_spread(s, to, how);
    }
    return is_new;
}

// There are fewer pairs than characters, so it is quick to try them all again.
void flood_fill_follow_pairs(flood_fill *s) {
    const mechanisms *m = &s->scene->mechanisms;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (uint32_t i = 0; i < m->portal_cells.count; i++) {
            const face side = m->portals[i].open;
            has_grown |= cross(s, before_portal(s, m->portals[i].other), before_portal(s, i),
                               (mark)(MARK_THROUGH_PORTAL + (int)side));
        }
        for (uint32_t i = 0; i < m->teleporters.count; i++) {
            has_grown |= cross(s, index_of(s, m->teleporters.cells[m->destinations[i]]),
                               index_of(s, m->teleporters.cells[i]), MARK_TELEPORTED);
        }
    }
}

ptrdiff_t flood_fill_step_back(const flood_fill *s, ptrdiff_t at) {
    const mark how = flood_fill_mark(s, at);
    if (how < MARK_THROUGH_PORTAL) {
        return at - s->steps[how - MARK_REACHED];
    }
    const mechanisms *m = &s->scene->mechanisms;
    const ptrdiff_t stride = s->scene->grid.stride;
    const cell c = {(int32_t)(at % stride), (int32_t)(at / stride)};
    if (how == MARK_TELEPORTED) {
        const uint32_t i = cell_list_find(&m->teleporters, c.x, c.y);
        return index_of(s, m->teleporters.cells[m->destinations[i]]);
    }
    const cell outwards = cell_beside((cell){0, 0}, (face)(how - MARK_THROUGH_PORTAL));
    return before_portal(
        s, mechanisms_portal_at(m, (cell){c.x - outwards.x, c.y - outwards.y})->other);
}
