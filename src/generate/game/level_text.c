#include "generate/game/level_text.h"

#include <string.h>

typedef enum grid_kind { GRID_TILES, GRID_FLOORS, GRID_CEILINGS } grid_kind;

typedef struct map_bounds {
    int left, top, right, bottom;
} map_bounds;

// Rock that touches no room is left out, so that the map shows the level's shape.
static bool is_shown(const level_map *map, int x, int y) {
    for (int j = MAX(y - 1, 0); j <= MIN(y + 1, CUB_GAME_MAX_SIDE - 1); j++) {
        for (int i = MAX(x - 1, 0); i <= MIN(x + 1, CUB_GAME_MAX_SIDE - 1); i++) {
            const char tile = map->cells[j][i].tile;
            if (!tiles_is_wall(tile) || tile == MARK_PORTAL) {
                return true;
            }
        }
    }
    return false;
}

static map_bounds bounds_of(const level_map *map) {
    map_bounds b = {CUB_GAME_MAX_SIDE, CUB_GAME_MAX_SIDE, 0, 0};
    for (int y = 0; y < CUB_GAME_MAX_SIDE; y++) {
        for (int x = 0; x < CUB_GAME_MAX_SIDE; x++) {
            if (is_shown(map, x, y)) {
                b = (map_bounds){MIN(b.left, x), MIN(b.top, y), MAX(b.right, x), MAX(b.bottom, y)};
            }
        }
    }
    return b;
}

static char symbol_of(const map_cell *c, grid_kind grid) {
    static const char digits[] = ".123456789abcdefghijklmnopqrstuvwxyz";
    assert(c->floor >= 0 && MAX(c->floor, c->ceiling) < (int)sizeof digits - 1);
    return grid == GRID_TILES ? c->tile : digits[grid == GRID_FLOORS ? c->floor : c->ceiling];
}

static void write_grid(text *out, const level_map *map, map_bounds b, grid_kind grid) {
    for (int y = b.top; y <= b.bottom; y++) {
        size_t spaces = 0;
        for (int x = b.left; x <= b.right; x++) {
            if (is_shown(map, x, y)) {
                text_add_repeated(out, ' ', spaces);
                text_add_repeated(out, symbol_of(&map->cells[y][x], grid), 1);
                spaces = 0;
            } else {
                spaces++;
            }
        }
        text_add_repeated(out, '\n', 1);
    }
}

static void write_paragraphs(text *out, const char *element, const char *const *paragraphs) {
    for (int i = 0; i < STORY_PARAGRAPHS; i++) {
        text_add_format(out, "%s %s\n", element, paragraphs[i]);
    }
}

static void write_words(text *out, const level_map *map, const level_heading *h,
                        const char *tiles) {
    text_add_format(out, "# Level %d of %d of %s, from `%s`.\n", h->place.index + 1, h->place.count,
                    h->tale->name, h->command);
    text_add_format(out,
                    "# Keep it open in cub3D while you edit: the window reloads it at each save.\n"
                    "USE %s\n\n# What the player reads (docs/games.md).\nTITLE %s\nHINT %s\n",
                    h->legend, h->title, h->hint);
    if (h->place.index == 0) {
        write_paragraphs(out, "OPENING", h->tale->opening);
    }
    if (!h->next) {
        write_paragraphs(out, "ENDING", h->tale->ending);
    }
    if (strchr(tiles, MARK_SIGN)) {
        text_add_format(out, "TILE %c wall texture=stock:citadel/wall_sign.png says=\"%s\"\n",
                        MARK_SIGN, map->look->inscription);
    }
}

static void write_exit(text *out, const char *next) {
    if (next) {
        text_add_format(out,
                        "\n# The exit names the next level.\nTILE %c exit next=\"%s\" leave-keys",
                        MARK_EXIT, next);
    } else {
        text_add_format(
            out, "\n# This exit finishes the game. To add a level, give it next=.\nTILE %c exit",
            MARK_EXIT);
    }
    text_add_format(out, " texture=stock:citadel/sprite_portal.png frames=8 size=1.25 glow "
                         "light=40,110,180 radius=5\n");
}

static void write_route(text *out, const mission *plan) {
    text_add_format(out, "\n# The way through:");
    for (int i = 0; i < plan->room_count; i++) {
        const mission_room *r = &plan->rooms[i];
        if (r->role == ROLE_GOAL) {
            text_add_format(out, " %c opens %c,", r->key ? r->key : MARK_LEVER,
                            plan->locks[r->zone]);
        } else if (r->role == ROLE_ARENA) {
            text_add_format(out, " killing %c opens %c,", MARK_BOSS, MARK_BOSS_DOOR);
        } else if (r->role == ROLE_SECRET) {
            text_add_format(out, " %c hides a secret,", MARK_SECRET);
        }
    }
    text_add_format(
        out,
        " and %c is the exit.\n"
        "# FLOORS and CEILINGS lie over the map, cell for cell, so a new cell needs a "
        "height\n# in both. They count quarters: 4 is 1, and c is 3 (docs/heights.md).\n",
        MARK_EXIT);
}

void level_text_write(text *out, const level_map *map, const level_heading *heading) {
    const map_bounds b = bounds_of(map);
    text tiles = {.storage = out->storage};
    write_grid(&tiles, map, b, GRID_TILES);
    write_words(out, map, heading, text_string(&tiles));
    tiles_write_theme(out, map->look, text_string(&tiles));
    write_exit(out, heading->next);
    write_route(out, &map->plan);
    text_add_format(out, "\n%s\nFLOORS 0.25\n", text_string(&tiles));
    write_grid(out, map, b, GRID_FLOORS);
    text_add_format(out, "\nCEILINGS 0.25\n");
    write_grid(out, map, b, GRID_CEILINGS);
    text_release(&tiles);
}
