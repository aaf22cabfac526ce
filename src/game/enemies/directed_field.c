#include "game/enemies/directed_field.h"

#include "scene/teleporter.h"
#include "world/crossing.h"

// So that a node's index and its slot both fit 16 bits.
enum { MAX_NODES = 1 << 15 };

// One half of a field.
typedef struct path_table {
    path_node *nodes;
    uint16_t *slots;
    uint32_t *count;
    uint32_t mask;
} path_table;

directed_field directed_field_for(const grid *map, travel by, uint32_t most_steps) {
    // Portals can put more cells within so many steps than an open floor has.
    const int64_t within_steps = 8 * (int64_t)most_steps * most_steps;
    const int64_t cells = (int64_t)map->width * map->height;
    directed_field f = {by, most_steps, (uint32_t)MIN(MIN(cells, within_steps), MAX_NODES),
                        .table_size = 1};
    while (f.table_size < 2 * f.capacity) {
        f.table_size *= 2;
    }
    return f;
}

directed_field directed_field_create(arena *storage, const grid *map, travel by,
                                     uint32_t most_steps) {
    directed_field f = directed_field_for(map, by, most_steps);
    f.search = arena_alloc_zeroed(storage, 1, sizeof *f.search);
    f.nodes = arena_alloc_zeroed(storage, directed_field_node_count(&f), sizeof *f.nodes);
    f.slots = arena_alloc_zeroed(storage, directed_field_slot_count(&f), sizeof *f.slots);
    return f;
}

// ---- The hash table -----------------------------------------------------------------------------

static path_table half(const directed_field *f, size_t which) {
    return (path_table){f->nodes + which * f->capacity, f->slots + which * f->table_size,
                        &f->search->counts[which], f->table_size - 1};
}

// The slot that lists the cell, or else the empty one that should. The table is never full.
static uint32_t slot_for(const path_table *t, cell c) {
    uint32_t slot = ((uint32_t)c.x * 0x9E3779B1u + (uint32_t)c.y * 0x85EBCA77u) >> 16 & t->mask;
    while (t->slots[slot] && !cell_equals(t->nodes[t->slots[slot] - 1].at, c)) {
        slot = (slot + 1) & t->mask;
    }
    return slot;
}

static void append(const path_table *t, path_node node) {
    t->nodes[*t->count] = node;
    t->slots[node.slot] = (uint16_t)++ * t->count;
}

const path_node *directed_field_find(const directed_field *f, cell c) {
    for (uint32_t age = 0; age < 2; age++) {
        const path_table t = half(f, f->search->latest ^ age);
        const uint32_t number = t.slots[slot_for(&t, c)];
        if (number > 0) {
            return &t.nodes[number - 1];
        }
    }
    return NULL;
}

// ---- The search ---------------------------------------------------------------------------------

void directed_field_begin(const directed_field *f, cell origin) {
    path_search *s = f->search;
    s->latest ^= 1;
    s->head = s->harmful_head = s->harmful_end = 0;
    const path_table t = half(f, s->latest);
    for (uint32_t i = 0; i < *t.count; i++) {
        t.slots[t.nodes[i].slot] = 0;
        t.nodes[i] = (path_node){0};
    }
    *t.count = 0;
    append(&t, (path_node){origin, .slot = (uint16_t)slot_for(&t, origin)});
}

// Under a high ceiling, a door has a thin wall above its panel. A body that goes along the panel,
// from the middle of one cell to the middle of the next, must keep under that all the way.
static bool meets_door_lintel(const world *w, const collider *body, cell c,
                              bool goes_east_or_west) {
    const cub_scene *scene = w->scene;
    const tile *t = scene_tile(scene, c.x, c.y);
    return t->kind == TILE_DOOR && !t->secret && world_ceiling(w, c) != HEIGHT_SKY &&
           body->feet + body->height > world_floor(w, c) + OPENING_HEIGHT &&
           door_runs_east(&scene->grid, scene->tiles, c.x, c.y) == goes_east_or_west;
}

bool directed_field_allows(const directed_field *f, const world *w, cell from, cell to) {
    collider body = {.feet = world_floor(w, from),
                     .height = f->by == TRAVEL_SOUND ? 1 : STANDING_HEIGHT};
    if (f->by != TRAVEL_WALKING) {
        body.feet = MAX(body.feet, world_neighbour(w, from, to).range.floor);
    }
    if (f->by != TRAVEL_SOUND && (meets_door_lintel(w, &body, from, from.y == to.y) ||
                                  meets_door_lintel(w, &body, to, from.y == to.y))) {
        return false;
    }
    return body_can_cross(w, &body, from, to,
                          f->by == TRAVEL_SOUND ? PASSAGE_SOUND : PASSAGE_ENEMY);
}

// Adds the cells from which one step leads into `entered`.
static void add_approaches(const directed_field *f, const world *w, cell entered, uint32_t steps) {
    const path_table t = half(f, f->search->latest);
    const passage who = f->by == TRAVEL_SOUND ? PASSAGE_SOUND : PASSAGE_ENEMY;
    for (face side = 0; side < FACE_COUNT && *t.count < f->capacity; side++) {
        path_node n = {cell_beside(entered, side), 0, (uint8_t)steps, (uint8_t)face_opposite(side)};
        const portal *exit = portal_at(w->scene, n.at);
        if (exit) {
            const portal *entry = portal_exit(w->scene, exit);
            n.at = portal_front(entry);
            n.side = (uint8_t)face_opposite(entry->open);
        }
        n.slot = (uint16_t)slot_for(&t, n.at);
        if (!t.slots[n.slot] && world_is_passable(w, n.at, who) &&
            directed_field_allows(f, w, n.at, cell_beside(n.at, n.side))) {
            append(&t, n);
        }
    }
}

// A body comes to stand on a teleporter by stepping onto its pair. The player who stands on one can
// also be approached from beside it.
static void expand(const directed_field *f, const world *w, path_node n) {
    if (n.steps >= f->most_steps) {
        return;
    }
    const cell entered = f->by == TRAVEL_SOUND ? n.at : teleporter_pair(w->scene, n.at);
    if (n.steps == 0 && !cell_equals(entered, n.at)) {
        add_approaches(f, w, n.at, 1);
    }
    add_approaches(f, w, entered, n.steps + 1u);
}

bool directed_field_is_complete(const directed_field *f) {
    return f->search->harmful_head == f->search->counts[f->search->latest];
}

void directed_field_extend(const directed_field *f, const world *w, uint32_t budget) {
    path_search *s = f->search;
    const path_table t = half(f, s->latest);
    const bool avoids_harm = f->by == TRAVEL_WALKING && w->scene->has_harmful_floor;
    for (; budget > 0 && !directed_field_is_complete(f); budget--) {
        if (s->harmful_head == s->harmful_end && s->head == *t.count) {
            s->harmful_end = s->head;
            s->harmful_head = avoids_harm ? s->harmful_head : s->head;
            continue;
        }
        const bool is_turn_of_harmful = s->harmful_head < s->harmful_end;
        const path_node n = t.nodes[is_turn_of_harmful ? s->harmful_head++ : s->head++];
        if ((avoids_harm && tile_is_harmful(scene_tile(w->scene, n.at.x, n.at.y))) ==
            is_turn_of_harmful) {
            expand(f, w, n);
        }
    }
}

// ---- Saves --------------------------------------------------------------------------------------

static bool is_table_valid(const path_table *t, uint32_t capacity, const cub_scene *scene) {
    uint32_t used = 0;
    for (uint32_t i = 0; i <= t->mask; i++) {
        used += t->slots[i] > 0;
    }
    bool ok = used == *t->count && used <= capacity;
    for (uint32_t i = 0; ok && i < used; i++) {
        const path_node n = t->nodes[i];
        ok = n.slot <= t->mask && t->slots[n.slot] == i + 1 &&
             grid_contains(&scene->grid, n.at.x, n.at.y);
    }
    return ok;
}

bool directed_field_is_valid(const directed_field *f, const cub_scene *scene) {
    const path_search *s = f->search;
    const path_table tables[] = {half(f, 0), half(f, 1)};
    return is_table_valid(&tables[0], f->capacity, scene) &&
           is_table_valid(&tables[1], f->capacity, scene) && s->harmful_head <= s->harmful_end &&
           s->harmful_end <= s->head && s->head <= s->counts[s->latest];
}
