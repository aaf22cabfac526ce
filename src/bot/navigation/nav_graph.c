#include "bot/navigation/nav_graph.h"

#include <stdlib.h>

#include "bot/navigation/leap.h"
#include "scene/teleporter.h"

// No leap is looked for that goes further than this along either axis.
enum { LEAP_RADIUS = 12, LEAP_WINDOW = 2 * LEAP_RADIUS + 1 };

typedef struct builder {
    nav_graph *graph;
    arena *storage;
    size_t capacity;
} builder;

static bool has_room(const cub_scene *scene, cell c) {
    const cell_heights h = scene_heights(scene, c);
    return h.ceiling - h.floor >= CROUCHING_HEIGHT;
}

static fixed lowest_floor(const cub_scene *scene, cell c) {
    return scene_heights(scene, c).floor;
}

static fixed highest_floor(const cub_scene *scene, cell c) {
    const tile *t = tile_at(scene, c);
    return lowest_floor(scene, c) + (tile_is_lift(t) ? t->platform.rises : 0);
}

static void add_edge(builder *b, nav_edge e) {
    nav_graph *g = b->graph;
    nav_edge *edges = arena_grow(b->storage, g->edges, &b->capacity, g->edge_count + 1, sizeof e);
    if (edges) {
        const cell pair = teleporter_pair(g->scene, g->cells[e.onto]);
        e.to = has_room(g->scene, pair) ? nav_node(g, pair) : e.onto;
        g->edges = edges;
        g->edges[g->edge_count++] = e;
    }
}

// Whether a body can go anywhere in the square of four cells that has these two corners.
static bool is_open_square(const nav_graph *g, cell a, cell b) {
    const cell corners[] = {a, b, {a.x, b.y}, {b.x, a.y}};
    fixed low = HEIGHT_SKY;
    height_range room = {0, HEIGHT_SKY};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const tile *t = tile_at(g->scene, corners[i]);
        if (tile_is_obstacle(t) || t->kind == TILE_DOOR || tile_is_lift(t) || tile_is_trigger(t) ||
            (t->kind == TILE_ENEMY && t->enemy.speed == 0) ||
            (t->kind == TILE_ITEM && label_is_set(&t->sends))) {
            return false;
        }
        const cell_heights h = scene_heights(g->scene, corners[i]);
        low = MIN(low, h.floor);
        room = range_intersect(room, (height_range){h.floor, h.ceiling});
    }
    return room.floor - low <= STEP_HEIGHT && room.ceiling - room.floor >= STANDING_HEIGHT;
}

static void add_steps(builder *b, uint32_t from) {
    const nav_graph *g = b->graph;
    const cell c = g->cells[from];
    for (face side = 0; side < FACE_COUNT; side++) {
        const cell next = cell_beside(c, side);
        const portal *entry = portal_at(g->scene, next);
        const bool is_portal = entry && cell_equals(portal_front(entry), c);
        const uint32_t onto =
            nav_node(g, is_portal ? portal_front(portal_exit(g->scene, entry)) : next);
        if (onto != NO_NODE) {
            add_edge(b, (nav_edge){from, onto, .kind = is_portal ? MOVE_PORTAL : MOVE_WALK,
                                   .side = (uint8_t)side});
        }
    }
    for (int32_t i = 0; i < 4; i++) {
        const cell next = {c.x + i % 2 * 2 - 1, c.y + i / 2 * 2 - 1};
        if (is_open_square(g, c, next)) {
            add_edge(b, (nav_edge){from, nav_node(g, next), .kind = MOVE_DIAGONAL});
        }
    }
}

// ---- Leaps --------------------------------------------------------------------------------------

// A flood fill over the gap beside one cell, which finds the places to land at its far side.
typedef struct gap_search {
    cell origin;
    fixed height; // of the take-off
    struct {
        bool is_queued, is_landing;
    } marks[LEAP_WINDOW][LEAP_WINDOW];
    cell queue[LEAP_WINDOW * LEAP_WINDOW];
    uint32_t count;
    bool has_mechanism;
} gap_search;

static bool is_in_range(const gap_search *s, cell c, fixed floor) {
    const int32_t east = abs(c.x - s->origin.x);
    const int32_t south = abs(c.y - s->origin.y);
    const vec2 gap = {MAX(east - 1, 0) * (fixed)CELL, MAX(south - 1, 0) * (fixed)CELL};
    return MAX(east, south) <= LEAP_RADIUS && floor - s->height <= JUMP_HEIGHT + STEP_HEIGHT &&
           vec2_is_within(gap, (vec2){0}, leap_longest_gap(floor - s->height));
}

// Whether a player who is over `over` could not as well come down there, and walk on to `c`.
static bool needs_flight(const cub_scene *scene, const gap_search *s, cell over, cell c) {
    const bool is_take_off = cell_equals(over, s->origin);
    const tile *t = tile_at(scene, over);
    return highest_floor(scene, c) - lowest_floor(scene, over) > STEP_HEIGHT ||
           (!is_take_off && (tile_is_trigger(t) || tile_is_lift(t))) ||
           (tile_is_harmful(t) && tile_is_harmful(tile_at(scene, c)));
}

static void look_beyond(const nav_graph *g, gap_search *s, cell over, cell c) {
    const cub_scene *scene = g->scene;
    if (nav_node(g, c) == NO_NODE || cell_equals(c, s->origin) || !has_room(scene, c) ||
        !is_in_range(s, c, lowest_floor(scene, c))) {
        return;
    }
    const tile *t = tile_at(scene, c);
    const int32_t x = c.x - s->origin.x + LEAP_RADIUS;
    const int32_t y = c.y - s->origin.y + LEAP_RADIUS;
    s->has_mechanism |= t->kind == TILE_DOOR || tile_is_lift(t);
    s->marks[y][x].is_landing |= needs_flight(scene, s, over, c);
    const bool is_gap = lowest_floor(scene, c) < s->height || tile_is_trigger(t) || tile_is_lift(t);
    if (is_gap && !s->marks[y][x].is_queued) {
        s->marks[y][x].is_queued = true;
        s->queue[s->count++] = c;
    }
}

// Most cells are in the middle of a level floor, and are not worth a search.
static bool is_at_an_edge(const nav_graph *g, cell c) {
    bool any = tile_is_lift(tile_at(g->scene, c));
    for (face side = 0; side < FACE_COUNT; side++) {
        const cell next = cell_beside(c, side);
        const tile *t = tile_at(g->scene, next);
        any |= !tile_is_obstacle(t) && (tile_is_trigger(t) || tile_is_lift(t) ||
                                        lowest_floor(g->scene, next) != lowest_floor(g->scene, c));
    }
    return any;
}

// In a lake of lava, a leap from every cell to every other would fill the memory.
static bool is_worth_landing_on(const cub_scene *scene, cell from, cell c) {
    const bool is_straight = from.x == c.x || from.y == c.y;
    return !tile_is_harmful(tile_at(scene, c)) || is_straight ||
           highest_floor(scene, c) > lowest_floor(scene, from);
}

static void add_leaps(builder *b, uint32_t from) {
    const nav_graph *g = b->graph;
    const cell origin = g->cells[from];
    gap_search s = {origin, highest_floor(g->scene, origin), .queue = {origin}, .count = 1};
    s.has_mechanism = tile_is_lift(tile_at(g->scene, origin));
    for (uint32_t i = 0; i < s.count; i++) {
        for (face side = 0; side < FACE_COUNT; side++) {
            look_beyond(g, &s, s.queue[i], cell_beside(s.queue[i], side));
        }
    }
    for (int32_t y = 0; y < LEAP_WINDOW; y++) {
        for (int32_t x = 0; x < LEAP_WINDOW; x++) {
            const cell c = {origin.x + x - LEAP_RADIUS, origin.y + y - LEAP_RADIUS};
            if (s.marks[y][x].is_landing && is_worth_landing_on(g->scene, origin, c)) {
                add_edge(b, (nav_edge){from, nav_node(g, c), .kind = MOVE_LEAP,
                                       .is_near_mechanism = s.has_mechanism});
            }
        }
    }
}

// ---- The whole graph ----------------------------------------------------------------------------

uint64_t nav_graph_count_nodes(const cub_scene *scene) {
    uint64_t count = 0;
    for (int32_t y = 0; y < scene->grid.height; y++) {
        for (int32_t x = 0; x < scene->grid.width; x++) {
            count += !tile_is_obstacle(scene_tile(scene, x, y));
        }
    }
    return count;
}

static void number_nodes(nav_graph *g) {
    uint32_t *at = g->node_at;
    for (int32_t y = 0; y < g->scene->grid.height; y++) {
        for (int32_t x = 0; x < g->scene->grid.width; x++, at++) {
            *at = tile_is_obstacle(scene_tile(g->scene, x, y)) ? NO_NODE : g->node_count++;
            if (*at != NO_NODE) {
                g->cells[*at] = (cell){x, y};
            }
        }
    }
}

// A counting sort.
static void list_incoming(nav_graph *g) {
    for (uint32_t i = 0; i < g->edge_count; i++) {
        g->first_in[g->edges[i].to]++;
    }
    for (uint32_t n = 0; n < g->node_count; n++) {
        g->first_in[n + 1] += g->first_in[n];
    }
    for (uint32_t i = g->edge_count; i-- > 0;) {
        g->incoming[--g->first_in[g->edges[i].to]] = i;
    }
}

bool nav_graph_build(nav_graph *g, arena *storage, const cub_scene *scene, watchdog *watch) {
    const size_t nodes = (size_t)nav_graph_count_nodes(scene);
    const size_t area = (size_t)scene->grid.width * (size_t)scene->grid.height;
    *g = (nav_graph){.scene = scene};
    g->cells = arena_alloc(storage, nodes, sizeof *g->cells);
    g->node_at = arena_alloc(storage, area, sizeof *g->node_at);
    g->first_out = arena_alloc(storage, nodes + 1, sizeof *g->first_out);
    g->first_in = arena_alloc_zeroed(storage, nodes + 1, sizeof *g->first_in);
    if (storage->failed) {
        return false;
    }
    number_nodes(g);
    builder b = {g, storage, 0};
    for (uint32_t n = 0; n < g->node_count; n++) {
        if (storage->failed || (n % 256 == 0 && !watchdog_allows(watch))) {
            return false;
        }
        g->first_out[n] = g->edge_count;
        if (tile_at(scene, g->cells[n])->kind != TILE_EXIT) {
            add_steps(&b, n);
            if (is_at_an_edge(g, g->cells[n])) {
                add_leaps(&b, n);
            }
        }
    }
    g->first_out[nodes] = g->edge_count;
    g->incoming = arena_alloc(storage, g->edge_count + 1, sizeof *g->incoming);
    if (!storage->failed) {
        list_incoming(g);
    }
    return !storage->failed;
}
