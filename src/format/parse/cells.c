#include "format/parse/cells.h"

#include <string.h>

#include "format/check/player_count.h"
#include "format/check/unknown_characters.h"

void cells_place_player(cub_scene *scene, map_summary *found, place letter, cell at) {
    static const char headings[] = "nesw"; // a quarter turn apart
    const fixed quarters = strchr(headings, to_lower(*letter.at.start)) - headings;
    scene->spawn = (pose){at.x * (fixed)CELL + CELL / 2, at.y * (fixed)CELL + CELL / 2,
                          quarters * QUARTER_TURN};
    scene->grid.cells[grid_index(&scene->grid, at.x, at.y)] = CELL_FLOOR;
    found->players = 1;
    found->player_x = at.x;
    found->player_y = at.y;
    found->player_line = letter.line.number;
}

void cells_reject_missing_map(loader *l, const rows *all) {
    diagnose(&l->diag, RULE_MAP_MISSING, rows_start(all), "the file ends without a map");
    advise(&l->diag, "add rows of walls (1) and floor (0), with a player (N, S, E or W)");
}

void cells_check_door_dialect(diag *d, place where) {
    diagnose(d, RULE_DIALECT_EXTENDED, where, "doors are an extension");
    advise(d, "make this and every other D floor (0) or wall (1)");
}

// Players and unknown characters stay in the grid as they are, until their neighbours are known.
static void read_row(loader *l, rows *all, map_summary *found, unknown_characters *unknown,
                     int32_t y) {
    uint8_t *cells = l->scene->grid.cells + grid_index(&l->scene->grid, 0, y);
    for (int32_t x = 0;; x++) {
        const place where = rows_place(all, x, y);
        if (where.at.length == 0) {
            return;
        }
        const uint8_t c = (uint8_t)*where.at.start;
        cells[x] = c;
        if (l->scene->tiles[c].kind == TILE_UNDECLARED) {
            // A faulty TILE line or a missing legend has its own finding.
            const bool explained = l->declared_at[c].source || (l->lacks_legend && c != '\t');
            cells[x] = c == '\t' ? CELL_VOID : explained ? CELL_WALL : c;
            found->has_unknown_characters |= c != '\t';
            if (!explained) {
                unknown_characters_add(l, unknown, where, (cell){x, y});
            }
        } else if (cells_is_player(c)) {
            found->players++;
            found->player_x = x;
            found->player_y = y;
        } else if (l->cell_counts[c]++ == 0 && c == CELL_DOOR) {
            cells_check_door_dialect(&l->diag, where);
        }
    }
}

// A line of words is one finding. Otherwise each N in it would be a player, and each 0 a hole.
static void reject_text_line(loader *l, const rows *all, map_summary *found, int32_t y) {
    const line whole = all->items[y].line;
    span words = span_trim(whole.text);
    while (words.length > 1 && l->scene->tiles[(uint8_t)*words.start].kind != TILE_UNDECLARED) {
        span_take(&words, 1);
    }
    diagnose(&l->diag, RULE_MAP_CHARACTER, (place){all->source, whole, words},
             "'%.*s' means nothing in a map", SPAN_ARGS(words));
    if (span_starts_with(words, "#")) {
        elements_advise_on_comment(&l->diag, "a comment must stand above the map");
    } else {
        advise(&l->diag,
               "everything from the map's first row on is map: delete this, or use 0 and 1");
    }
    memset(l->scene->grid.cells + grid_index(&l->scene->grid, 0, y), CELL_WALL, all->width);
    found->has_unknown_characters = true;
}

bool cells_read(loader *l, rows *all, map_summary *found) {
    *found = (map_summary){0};
    if (!grid_create(&l->scene->grid, &l->scene->memory, (int32_t)all->width, (int32_t)all->count,
                     CELL_VOID)) {
        return false;
    }
    const grid *g = &l->scene->grid;
    unknown_characters unknown = {0};
    for (int32_t y = 0; y < g->height; y++) {
        const row *r = &all->items[y];
        // Lights must be counted, so a floor that shines is read cell by cell.
        if (r->is_plain && all->column_step == 1 && l->scene->tiles[CELL_FLOOR].light.radius == 0) {
            memcpy(g->cells + grid_index(g, 0, y), r->line.text.start, r->line.text.length);
        } else if (r->is_text) {
            reject_text_line(l, all, found, y);
        } else {
            read_row(l, all, found, &unknown, y);
        }
    }
    if (found->players == 1) {
        const cell at = {found->player_x, found->player_y};
        cells_place_player(l->scene, found, rows_place(all, at.x, at.y), at);
    } else if (found->players > 1) {
        player_count_reject(l, all, found);
    }
    unknown_characters_report(l, &unknown, found);
    return !l->scratch->failed;
}
