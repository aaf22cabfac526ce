#include "format/build/height_map.h"

#include "format/build/floor_map.h"
#include "format/build/tile_cells.h"
#include "format/check/headroom.h"

typedef struct builder {
    loader *loader;
    cub_scene *scene;
    layer *layers;
    bool sky_is_default; // over the tiles that name no ceiling
} builder;

// The renderer of flat scenes cannot draw these.
static bool needs_heights(const tile *t) {
    return tile_is_lift(t) || t->mirror || t->kind == TILE_PORTAL || t->kind == TILE_WINDOW ||
           t->kind == TILE_SWITCH;
}

static cell_heights *heights_at(const builder *b, cell c) {
    return &b->scene->heights[grid_index(&b->scene->grid, c.x, c.y)];
}

static bool is_under_sky(const builder *b, cell c) {
    const surface_kind kind = scene_ground(b->scene, c)->ceiling.kind;
    return tile_is_walkable(scene_tile(b->scene, c.x, c.y)) &&
           (kind == SURFACE_SKY || (kind == SURFACE_UNSET && b->sky_is_default));
}

static void read_cell(const builder *b, cell c) {
    const tile *t = scene_tile(b->scene, c.x, c.y);
    if (t->kind == TILE_VOID) {
        return;
    }
    fixed floor = 0;
    layer_height_at(&b->layers[LAYER_FLOORS], c, &floor);
    fixed ceiling = headroom_default_ceiling(t, (int32_t)floor);
    layer_height_at(&b->layers[LAYER_CEILINGS], c, &ceiling);
    *heights_at(b, c) = (cell_heights){(int32_t)floor, (int32_t)ceiling, (int32_t)ceiling};
}

static bool is_too_low(const builder *b, cell c) {
    return tile_is_walkable(scene_tile(b->scene, c.x, c.y)) &&
           headroom_is_short(b->scene, c, *heights_at(b, c)) && !is_under_sky(b, c);
}

// Such cells that adjoin each other are one finding. A faulty layer may not be where it was meant.
static void report_ceiling(const builder *b, cell c) {
    if (is_too_low(b, c) && !is_too_low(b, (cell){c.x - 1, c.y}) &&
        !is_too_low(b, (cell){c.x, c.y - 1}) &&
        (b->loader->guesses ||
         (!b->layers[LAYER_FLOORS].is_faulty && !b->layers[LAYER_CEILINGS].is_faulty))) {
        headroom_reject(b->loader, rows_place(&b->layers[LAYER_CEILINGS].rows, c.x, c.y), c,
                        *heights_at(b, c));
    }
}

static void mend_ceiling(const builder *b, cell c) {
    if (is_too_low(b, c)) {
        cell_heights *h = heights_at(b, c);
        h->ceiling = h->top = headroom_default_ceiling(scene_tile(b->scene, c.x, c.y), h->floor);
    }
}

// A wall reaches the ceilings beside it, so that no room has a gap. Under the sky, one that is
// there to be used or seen rises above the floors beside it, unless its top is given.
static void raise_wall(const builder *b, cell c) {
    if (!tile_is_wall(scene_tile(b->scene, c.x, c.y))) {
        return;
    }
    const tile *t = scene_tile(b->scene, c.x, c.y);
    fixed given;
    const bool must_show = (t->kind != TILE_WALL || t->mirror || t->says) &&
                           !layer_height_at(&b->layers[LAYER_CEILINGS], c, &given);
    for (face side = 0; side < FACE_COUNT; side++) {
        const cell next = cell_beside(c, side);
        if (!tile_is_walkable(scene_tile(b->scene, next.x, next.y))) {
            continue;
        }
        if (!is_under_sky(b, next)) {
            heights_at(b, c)->top = MAX(heights_at(b, c)->top, heights_at(b, next)->ceiling);
        } else if (must_show) {
            heights_at(b, c)->top = MAX(heights_at(b, c)->top, heights_at(b, next)->floor + CELL);
        }
    }
}

// A roof reaches the ceilings beside it too, and fills a doorway up to the lower of its two walls.
static void raise_roof(const builder *b, cell c) {
    if (!tile_is_walkable(scene_tile(b->scene, c.x, c.y))) {
        return;
    }
    int32_t top = heights_at(b, c)->top;
    int32_t walls[FACE_COUNT] = {0};
    for (face side = 0; side < FACE_COUNT; side++) {
        const cell next = cell_beside(c, side);
        if (tile_is_walkable(scene_tile(b->scene, next.x, next.y))) {
            top = MAX(top, heights_at(b, next)->ceiling);
        } else {
            walls[side] = heights_at(b, next)->top;
        }
    }
    top = MAX(top, MIN(walls[FACE_NORTH], walls[FACE_SOUTH]));
    heights_at(b, c)->top = MAX(top, MIN(walls[FACE_WEST], walls[FACE_EAST]));
}

// Until now its ceiling said how high the roofs beside it are.
static void open_to_sky(const builder *b, cell c) {
    if (is_under_sky(b, c)) {
        heights_at(b, c)->ceiling = heights_at(b, c)->top = HEIGHT_SKY;
    }
}

static void for_each_cell(const builder *b, void (*visit)(const builder *, cell)) {
    for (int32_t y = 0; y < b->scene->grid.height; y++) {
        for (int32_t x = 0; x < b->scene->grid.width; x++) {
            visit(b, (cell){x, y});
        }
    }
}

void height_map_build(loader *l, const header *h, const rows *map, layer layers[LAYER_COUNT]) {
    cub_scene *scene = l->scene;
    const grid *g = &scene->grid;
    if (!layers[LAYER_FLOORS].name.source && !layers[LAYER_CEILINGS].name.source &&
        !tile_cells_exist(l, needs_heights)) {
        return;
    }
    if ((int64_t)g->width * g->height > LIMIT_HEIGHT_CELLS) {
        diagnose(
            &l->diag, RULE_LIMIT, rows_start(map),
            "the map is %d by %d, but with heights or mechanisms the limit is %d million cells",
            g->width, g->height, LIMIT_HEIGHT_CELLS / 1000000);
        advise(&l->diag, "make it smaller: its longest row counts for every row");
        return;
    }
    // It has the grid's border, so that one index serves both.
    cell_heights *all = arena_alloc_zeroed(
        &scene->memory, (size_t)g->stride * ((size_t)g->height + 2), sizeof *all);
    floor_map_build(scene);
    if (scene->memory.failed) {
        return;
    }
    scene->heights = all + g->stride + 1;
    // A scene that is only checked has no pixels, and a guess may find or lose the sky.
    const bool has_sky = l->guesses ? scene->sky != NULL : h->given_at[ELEMENT_SKY].source != NULL;
    const builder b = {l, scene, layers, has_sky && !l->tile_wants_sky};
    for_each_cell(&b, read_cell);
    if (layers[LAYER_CEILINGS].name.source) {
        for_each_cell(&b, report_ceiling);
        for_each_cell(&b, mend_ceiling);
    }
    for_each_cell(&b, raise_wall);
    for_each_cell(&b, raise_roof);
    for_each_cell(&b, open_to_sky);
}
