#include "format/check/buried.h"

#include "format/check/flood_fill.h"
#include "format/check/headroom.h"

static const tile *tile_at(const cub_scene *scene, ptrdiff_t at) {
    return &scene->tiles[scene->grid.cells[at]];
}

// Fills the cells that have the same heights as `start`. True if no opening leads out of them.
static bool fill_is_sealed(flood_fill *s, ptrdiff_t start, ptrdiff_t spawn) {
    const cell_heights own = s->scene->heights[start];
    bool is_sealed = true;
    s->marks[start] = MARK_REACHED;
    flood_fill_push(s, start);
    for (ptrdiff_t at; flood_fill_pop(s, &at);) {
        is_sealed &= at != spawn && !tile_is_teleporter(tile_at(s->scene, at));
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            const ptrdiff_t next = at + s->steps[i];
            const cell_heights h = s->scene->heights[next];
            if (s->marks[next] == MARK_BLOCKED) {
                is_sealed &= tile_at(s->scene, next)->kind != TILE_PORTAL;
            } else if (h.floor != own.floor || h.ceiling != own.ceiling) {
                is_sealed &= MIN(h.ceiling, own.ceiling) <= MAX(h.floor, own.floor);
            } else if (s->marks[next] == MARK_UNVISITED) {
                s->marks[next] = MARK_REACHED;
                flood_fill_push(s, next);
            }
        }
    }
    return is_sealed;
}

static int32_t highest_floor_beside(const flood_fill *s, ptrdiff_t at) {
    int32_t highest = -1;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        if (s->marks[at + s->steps[i]] != MARK_BLOCKED) {
            highest = MAX(highest, s->scene->heights[at + s->steps[i]].floor);
        }
    }
    return highest;
}

static void check_cell(diag *d, rows *all, flood_fill *s, cell c, ptrdiff_t spawn) {
    const ptrdiff_t at = grid_index(&s->scene->grid, c.x, c.y);
    const tile *t = tile_at(s->scene, at);
    const cell_heights h = s->scene->heights[at];
    const int32_t beside = highest_floor_beside(s, at);
    if ((t->kind == TILE_PORTAL || t->kind == TILE_SWITCH) && h.top <= beside) {
        diagnose(d, RULE_CELL_BURIED, rows_place(all, c.x, c.y),
                 "this %s's top is at %g, but the floor beside it is at %g",
                 tile_kind_name(t->kind), fixed_to_cells(h.top), fixed_to_cells(beside));
        advise(d, "raise its top in CEILINGS, or write a dot there");
    } else if (s->marks[at] == MARK_UNVISITED && h.ceiling <= beside &&
               h.ceiling == headroom_default_ceiling(t, h.floor) && fill_is_sealed(s, at, spawn)) {
        diagnose(d, RULE_CELL_BURIED, rows_place(all, c.x, c.y),
                 "this cell is sealed: its ceiling is at %g, and the floor beside it at %g",
                 fixed_to_cells(h.ceiling), fixed_to_cells(beside));
        advise(d, "give it a floor in FLOORS, or for a pit a higher ceiling in CEILINGS");
    }
}

void buried_check(loader *l, rows *all) {
    const cub_scene *scene = l->scene;
    flood_fill s;
    if (!diag_wants(&l->diag, RULE_CELL_BURIED) || !flood_fill_create(&s, l->scratch, scene)) {
        return;
    }
    const ptrdiff_t spawn = grid_index(&scene->grid, (int32_t)(scene->spawn.x / CELL),
                                       (int32_t)(scene->spawn.y / CELL));
    for (int32_t y = 0; y < scene->grid.height; y++) {
        for (int32_t x = 0; x < scene->grid.width; x++) {
            check_cell(&l->diag, all, &s, (cell){x, y}, spawn);
        }
    }
}
