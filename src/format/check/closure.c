#include "format/check/closure.h"

#include "format/check/leak_path.h"
#include "format/document/parse_notes.h"

typedef struct closure {
    loader *loader;
    const cub_scene *scene;
    rows *rows;
    const map_summary *summary;
    flood_fill flood_fill; // not made until it is needed, which for most valid scenes is never
} closure;

static bool is_walkable(const cub_scene *scene, ptrdiff_t at) {
    return tile_is_walkable(&scene->tiles[scene->grid.cells[at]]);
}

// The grid has a border of void, so every cell of the map has eight neighbours.
static bool is_hole(const cub_scene *scene, ptrdiff_t at) {
    const uint8_t *here = scene->grid.cells + at;
    const ptrdiff_t stride = scene->grid.stride;
    return is_walkable(scene, at) && (here[-1] == CELL_VOID || here[-stride] == CELL_VOID ||
                                      here[1] == CELL_VOID || here[stride] == CELL_VOID);
}

// A quick test of a whole row, without branches so that the compiler can vectorise it.
static bool may_touch_void(const grid *g, int32_t y) {
    const uint8_t *here = g->cells + grid_index(g, 0, y);
    const uint8_t *above = here - g->stride;
    const uint8_t *below = here + g->stride;
    uint8_t any = 0;
    for (ptrdiff_t x = 0; x < g->width; x++) {
        uint8_t near_void = 0;
        for (ptrdiff_t i = x - 1; i <= x + 1; i++) {
            near_void |= (above[i] == CELL_VOID) | (here[i] == CELL_VOID) | (below[i] == CELL_VOID);
        }
        any |= near_void & (here[x] != CELL_VOID) & (here[x] != CELL_WALL);
    }
    return any;
}

static bool start_flood_fill(closure *c) {
    if (!c->flood_fill.marks && !c->loader->scratch->failed &&
        flood_fill_create(&c->flood_fill, c->loader->scratch, c->scene) &&
        c->summary->players > 0) {
        const ptrdiff_t player =
            grid_index(&c->scene->grid, c->summary->player_x, c->summary->player_y);
        flood_fill_spread(&c->flood_fill, player, MARK_PLAYER);
        flood_fill_follow_pairs(&c->flood_fill);
    }
    return c->flood_fill.marks && !c->loader->scratch->failed;
}

static bool is_reached(const closure *c, ptrdiff_t at) {
    return flood_fill_mark(&c->flood_fill, at) >= MARK_PLAYER;
}

// A missing stretch of wall is one mistake. Marks the holes that adjoin this one, and counts them.
static size_t mark_gap(closure *c, ptrdiff_t first) {
    flood_fill *s = &c->flood_fill;
    size_t count = 0;
    s->marks[first] |= MARK_REPORTED;
    flood_fill_push(s, first);
    for (ptrdiff_t at; flood_fill_pop(s, &at); count++) {
        for (int i = 0; i < 9; i++) {
            const ptrdiff_t next = at + (i / 3 - 1) * c->scene->grid.stride + i % 3 - 1;
            if (!(s->marks[next] & MARK_REPORTED) && is_hole(c->scene, next) &&
                is_reached(c, next) == is_reached(c, first)) {
                s->marks[next] |= MARK_REPORTED;
                flood_fill_push(s, next);
            }
        }
    }
    return count;
}

static void advise_on_hole(const closure *c, ptrdiff_t at, size_t count) {
    static const char *const sides[DIRECTION_COUNT] = {"north", "east", "south", "west"};
    const uint8_t *here = c->scene->grid.cells + at;
    int side = 0;
    while (side < DIRECTION_COUNT - 1 && here[c->flood_fill.steps[side]] != CELL_VOID) {
        side++;
    }
    diag *d = &c->loader->diag;
    const tile *t = &c->scene->tiles[*here];
    if (t->kind == TILE_WINDOW) {
        advise(d, "nothing lies %s of it: build a walled yard there, or make it a wall (1)",
               sides[side]);
    } else if (flood_fill_mark(&c->flood_fill, at) == MARK_PLAYER) {
        advise(d, "nothing lies %s of the player: put a wall (1) there", sides[side]);
    } else {
        advise(d, "nothing lies %s of this %s: make it a wall (1)", sides[side],
               t->kind == TILE_DOOR ? "door" : "floor");
    }
    if (count > 1) {
        advise(d, ", and close the %zu open cell%s beside it", count - 1, count > 2 ? "s" : "");
    }
}

static void reject_hole(closure *c, int32_t x, int32_t y) {
    diag *d = &c->loader->diag;
    const ptrdiff_t at = grid_index(&c->scene->grid, x, y);
    if (!start_flood_fill(c) || c->flood_fill.marks[at] & MARK_REPORTED) {
        return;
    }
    const place where = rows_place(c->rows, x, y);
    if (is_reached(c, at) && scene_tile(c->scene, x, y)->kind == TILE_WINDOW) {
        diagnose(d, RULE_MAP_OPEN, where, "a window cannot close the map");
    } else if (is_reached(c, at)) {
        diagnose(d, RULE_MAP_OPEN, where, "the player can walk out of the map here");
        if (d->latest) {
            leak_path_draw(d->latest, c->rows, &c->scene->grid, &c->flood_fill, at);
            annotate_leak(c->loader, where, &c->flood_fill, at);
        }
    } else if (diagnose(d, RULE_MAP_OPEN_UNREACHABLE, where, "the map is open here%s",
                        c->summary->players > 0 ? ", though out of the player's reach" : "") &&
               flood_fill_mark(&c->flood_fill, at) == MARK_UNVISITED) {
        flood_fill_spread(&c->flood_fill, at,
                          MARK_UNREACHABLE); // so that it is not reported again as cut off
    }
    advise_on_hole(c, at, mark_gap(c, at));
}

// If either cell between the two were walkable, it would be a hole, and be reported as one.
static void check_corners(closure *c, int32_t x, int32_t y) {
    static const char *const corners[] = {"north-west", "north-east", "south-west", "south-east"};
    for (int32_t i = 0; i < 4; i++) {
        const int32_t other_x = x + i % 2 * 2 - 1;
        const int32_t other_y = y + i / 2 * 2 - 1;
        if (grid_at(&c->scene->grid, other_x, other_y) == CELL_VOID &&
            tile_is_wall(scene_tile(c->scene, other_x, y)) &&
            tile_is_wall(scene_tile(c->scene, x, other_y))) {
            diagnose(&c->loader->diag, RULE_CORNER_GAP, rows_place(c->rows, x, y),
                     "void touches this floor at its %s corner", corners[i]);
            advise(&c->loader->diag, "put a wall (1) in that corner");
            return;
        }
    }
}

static void check_edges(closure *c) {
    const grid *g = &c->scene->grid;
    const bool corners_matter = !diag_allows(&c->loader->diag, RULE_CORNER_GAP);
    for (int32_t y = 0; y < g->height; y++) {
        const int32_t width = may_touch_void(g, y) ? g->width : 0;
        for (int32_t x = 0; x < width; x++) {
            if (is_hole(c->scene, grid_index(g, x, y))) {
                reject_hole(c, x, y);
            } else if (corners_matter && is_walkable(c->scene, grid_index(g, x, y))) {
                check_corners(c, x, y);
            }
        }
    }
}

static void check_reach(closure *c) {
    const grid *g = &c->scene->grid;
    for (int32_t y = 0; y < g->height && start_flood_fill(c); y++) {
        for (int32_t x = 0; x < g->width; x++) {
            if (flood_fill_mark(&c->flood_fill, grid_index(g, x, y)) == MARK_UNVISITED) {
                diagnose(&c->loader->diag, RULE_FLOOR_UNREACHABLE, rows_place(c->rows, x, y),
                         "the player cannot reach this floor");
                advise(&c->loader->diag, "open a way to it, or fill it with walls (1)");
                flood_fill_spread(&c->flood_fill, grid_index(g, x, y), MARK_UNREACHABLE);
            }
        }
    }
}

void closure_check(loader *l, rows *all, const map_summary *found) {
    closure c = {.loader = l, .scene = l->scene, .rows = all, .summary = found};
    check_edges(&c);
    // An unknown character counts as a wall, and may be all that cuts some floor off.
    if (!diag_allows(&l->diag, RULE_FLOOR_UNREACHABLE) && found->players > 0 &&
        !found->has_unknown_characters) {
        check_reach(&c);
    }
}
