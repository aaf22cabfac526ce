#include "format/check/pairs.h"

#include "base/edit_distance.h"
#include "format/build/mechanism_lists.h"
#include "format/check/tile_places.h"

// All are indexed by the character that stands for a name.
typedef struct census {
    loader *loader;
    rows *rows;
    uint8_t name_of[TILE_COUNT];
    uint64_t counts[TILE_COUNT], seen[TILE_COUNT];
    uint32_t lines[TILE_COUNT][2]; // of the first two cells
} census;

static const tile *tile_of(const census *c, size_t character) {
    return &c->loader->scene->tiles[character];
}

static const char *noun_of(const tile *t) {
    return t->kind == TILE_PORTAL ? "portal" : "teleporter";
}

static void guess_unpaired(diag *d, const tile *t) {
    guessed(d, t->kind == TILE_PORTAL ? "each portal of that name is a wall"
                                      : "each teleporter of that name is plain floor");
}

static void check_links(loader *l) {
    for (size_t c = 0; c < TILE_COUNT; c++) {
        const tile *t = &l->scene->tiles[c];
        if (t->kind == TILE_PORTAL && !label_is_set(&t->pair) && tile_is_relevant(l, c) &&
            !l->is_partly_read[c]) {
            diagnose(&l->diag, RULE_PAIR_INCOMPLETE, l->declared_at[c], "this portal has no link");
            guessed(&l->diag, "it is a wall");
            advise(&l->diag, "add link=blue, for example, and give that name to two cells");
        }
    }
}

static void check_sides(const census *c, cell at) {
    static const char *const names[FACE_COUNT] = {"north", "south", "west", "east"};
    const cub_scene *scene = c->loader->scene;
    const char *open[FACE_COUNT];
    size_t count = 0;
    for (face side = 0; side < FACE_COUNT; side++) {
        const cell next = cell_beside(at, side);
        open[count] = names[side];
        count += tile_is_walkable(scene_tile(scene, next.x, next.y));
    }
    if (count == 1) {
        return;
    }
    diag *d = &c->loader->diag;
    const place where = rows_place(c->rows, at.x, at.y);
    if (count == 0) {
        diagnose(d, RULE_PORTAL_SIDES, where, "this portal has no open side");
        advise(d, "put floor before one of its sides");
    } else {
        diagnose(d, RULE_PORTAL_SIDES, where, "this portal has %zu open sides", count);
        advise(d, "it has floor to the");
        for (size_t i = 0; i < count; i++) {
            advise(d, "%s %s", i == 0 ? "" : i + 1 < count ? "," : " and", open[i]);
        }
        advise(d, ": put a wall (1) on all but one of those sides");
    }
    guess_unpaired(d, scene_tile(scene, at.x, at.y));
}

// The most similar other name that has only one cell, or 0.
static size_t nearest_single(const census *c, size_t name) {
    size_t nearest = 0;
    unsigned least = SPELLING_TOO_FAR;
    for (size_t other = 0; other < TILE_COUNT; other++) {
        if (other != name && c->counts[other] == 1 &&
            tile_of(c, other)->kind == tile_of(c, name)->kind) {
            const unsigned distance = spelling_distance(span_of(tile_of(c, name)->pair.letters),
                                                        span_of(tile_of(c, other)->pair.letters));
            nearest = distance < least ? other : nearest;
            least = MIN(least, distance);
        }
    }
    return nearest;
}

static void reject_third(const census *c, size_t name, cell at) {
    diag *d = &c->loader->diag;
    const tile *t = tile_of(c, name);
    diagnose(d, RULE_PAIR_INCOMPLETE, rows_place(c->rows, at.x, at.y),
             "%llu %ss have the name %s, but a pair is two", (unsigned long long)c->counts[name],
             noun_of(t), t->pair.letters);
    guess_unpaired(d, t);
    advise(d, "the first two are on lines %u and %u: give each other pair a tile and a name",
           c->lines[name][0], c->lines[name][1]);
    const size_t near = nearest_single(c, name);
    if (near) {
        advise(d, "; did you mean %s?", tile_of(c, near)->pair.letters);
    }
}

// A slip in a name leaves two single cells. That is one finding, at the second.
static void reject_single(const census *c, size_t name, cell at) {
    const size_t near = nearest_single(c, name);
    if ((near && c->seen[near] == 0) || tiles_may_be_incomplete(c->loader)) {
        return;
    }
    diag *d = &c->loader->diag;
    const tile *t = tile_of(c, name);
    diagnose(d, RULE_PAIR_INCOMPLETE, rows_place(c->rows, at.x, at.y),
             "no other %s has the name %s", noun_of(t), t->pair.letters);
    guessed(d, t->kind == TILE_PORTAL ? "it is a wall" : "it is plain floor");
    if (near) {
        advise(d, "did you mean %s, as on line %u? Give both tiles one name",
               tile_of(c, near)->pair.letters, c->lines[near][0]);
    } else {
        advise(d, "put a second '%c' on the map, where this one should lead", (int)name);
    }
}

static void check_cell(census *c, size_t name, cell at) {
    if (tile_of(c, name)->kind == TILE_PORTAL) {
        check_sides(c, at);
    }
    if (!label_is_set(&tile_of(c, name)->pair)) {
        return;
    }
    if (c->seen[name] < 2) {
        c->lines[name][c->seen[name]] = c->rows->items[at.y].line.number;
    }
    if (++c->seen[name] == 3) {
        reject_third(c, name, at);
    } else if (c->counts[name] == 1) {
        reject_single(c, name, at);
    }
}

static void check_cells(loader *l, rows *all) {
    census c = {.loader = l, .rows = all};
    mechanism_lists_name_pairs(l->scene, c.name_of);
    for (size_t each = 0; each < TILE_COUNT; each++) {
        c.counts[c.name_of[each]] += c.name_of[each] ? l->cell_counts[each] : 0;
    }
    const grid *g = &l->scene->grid;
    for (int32_t y = 0; y < g->height; y++) {
        for (int32_t x = 0; x < g->width; x++) {
            if (c.name_of[grid_at(g, x, y)]) {
                check_cell(&c, c.name_of[grid_at(g, x, y)], (cell){x, y});
            }
        }
    }
}

void pairs_check(loader *l, rows *all) {
    check_links(l);
    uint64_t count = loader_count(l, TILE_PORTAL);
    for (size_t c = 0; c < TILE_COUNT; c++) {
        count += tile_is_teleporter(&l->scene->tiles[c]) ? l->cell_counts[c] : 0;
    }
    const mechanisms *m = &l->scene->mechanisms;
    if (count > m->portal_cells.count + m->teleporters.count) {
        check_cells(l, all);
    }
}
