// What the panels show of a scene, faulty or not: its six elements, its tiles, where its map is,
// and the way to each leak.
#include <string.h>

#include "format/check/flood_fill.h"
#include "format/parse/tiles.h"
#include "reading.h"
#include "swatch.h"

static void answer_element(const loader *l, const header *h, element_id id) {
    const place *given = &h->given_at[id];
    answer_record(NULL);
    answer_text("identifier", element_table[id].identifier);
    if (given->source) {
        answer_text("file", given->source->path);
        answer_number("line", given->line.number);
    }
    if (id < ELEMENT_F) {
        swatch_of_animation(&l->defaults.faces[id]);
    } else {
        swatch_of_surface(id == ELEMENT_F ? &l->defaults.floor : &l->defaults.ceiling);
    }
    answer_end();
}

static void answer_tile(const loader *l, uint8_t character) {
    const tile *t = &l->scene->tiles[character];
    answer_record(NULL);
    answer_text("character", (const char[]){(char)character, '\0'});
    answer_text("kind", t->kind == TILE_VOID ? "void" : tile_kind_name(t->kind));
    if (t->picture.frames) {
        swatch_of_animation(&t->picture);
    } else if (t->kind == TILE_WALL) {
        swatch_of_animation(t->faces[0].frames ? t->faces : l->defaults.faces);
    } else if (t->kind == TILE_DOOR) {
        swatch_of_animation(&l->defaults.door);
    } else if (t->kind == TILE_FLOOR) {
        swatch_of_surface(t->floor.kind == SURFACE_UNSET ? &l->defaults.floor : &t->floor);
    }
    answer_end();
}

static ptrdiff_t cell_of(const cub_finding *f, const grid *g, const rows *all) {
    int32_t y = 0;
    while (all->items[y].line.number != f->line) {
        y++;
    }
    return grid_index(g, (int32_t)((f->column - 1) / all->column_step), y);
}

// From the hole back to the player, as x, y, x, y and so on.
static void answer_way(const flood_fill *s, const grid *g, ptrdiff_t at) {
    answer_list(NULL);
    for (;; at = flood_fill_step_back(s, at)) {
        const ptrdiff_t y = at / g->stride;
        answer_number(NULL, (double)(at % g->stride));
        answer_number(NULL, (double)y);
        if (flood_fill_mark(s, at) == MARK_PLAYER) {
            break;
        }
    }
    answer_end();
}

static void answer_leaks(loader *l, const rows *all) {
    enum { MOST_LEAKS = 8 };
    const cub_report *report = l->diag.report;
    const cub_scene *scene = l->scene;
    flood_fill s = {0};
    size_t count = 0;
    answer_list("leaks");
    for (size_t i = 0; i < report->count && count < MOST_LEAKS; i++) {
        const cub_finding *f = &report->entries[i]->finding;
        if (strcmp(f->code, rule_table[RULE_MAP_OPEN].code) != 0) {
            continue;
        }
        if (count++ == 0 && flood_fill_create(&s, l->scratch, scene)) {
            const int32_t x = (int32_t)(scene->spawn.x / CELL);
            const int32_t y = (int32_t)(scene->spawn.y / CELL);
            flood_fill_spread(&s, grid_index(&scene->grid, x, y), MARK_PLAYER);
        }
        if (s.marks && !l->scratch->failed) {
            answer_way(&s, &scene->grid, cell_of(f, &scene->grid, all));
        }
    }
    answer_end();
}

static void answer_outline(loader *l, const header *h, const rows *all) {
    answer_list("elements");
    for (element_id id = 0; id < REQUIRED_ELEMENTS; id++) {
        answer_element(l, h, id);
    }
    answer_end();
    answer_list("tiles");
    for (size_t c = 0; c < TILE_COUNT; c++) {
        if (l->scene->tiles[c].kind != TILE_UNDECLARED) {
            answer_tile(l, (uint8_t)c);
        }
    }
    answer_end();
    answer_list("rowLines");
    for (size_t y = 0; y < all->count; y++) {
        answer_number(NULL, all->items[y].line.number);
    }
    answer_end();
    answer_number("firstColumn", all->first_column);
    answer_number("columnStep", all->column_step);
    answer_leaks(l, all);
}

cub_status FOR_PAGE(outline)(const char *path, cub_rules rules) {
    return reading_run(path, rules, true, answer_outline);
}
