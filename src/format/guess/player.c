#include "format/guess/player.h"

#include <string.h>

#include "format/check/flood_fill.h"
#include "format/guess/census.h"

static const cell steps[DIRECTION_COUNT] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
static const char *const direction_names[DIRECTION_COUNT] = {"north", "east", "south", "west"};

static bool is_open(const loader *l, const guesses *g, int32_t x, int32_t y) {
    const uint8_t c = grid_at(&l->scene->grid, x, y);
    return !census_is_wall(l, g, c) && !l->scene->tiles[c].solid;
}

static int32_t view_length(const loader *l, const guesses *g, cell from, int direction) {
    int32_t length = 0;
    while (is_open(l, g, from.x + (length + 1) * steps[direction].x,
                   from.y + (length + 1) * steps[direction].y)) {
        length++;
    }
    return length;
}

static int longest_view(const loader *l, const guesses *g, cell from) {
    int best = 0;
    for (int direction = 1; direction < DIRECTION_COUNT; direction++) {
        best =
            view_length(l, g, from, direction) > view_length(l, g, from, best) ? direction : best;
    }
    return best;
}

// A start serves if it lies inside the walls, and the player can leave it.
static bool serves(const loader *l, const guesses *g, cell at) {
    bool has_way_out = false;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        has_way_out |= is_open(l, g, at.x + steps[i].x, at.y + steps[i].y);
    }
    return has_way_out && !cells_touch_void(&l->scene->grid, at);
}

static void start_at(loader *l, guesses *g, cell at, int direction) {
    place letter = rows_place(&g->rows, at.x, at.y);
    letter.at = (span){&"NESW"[direction], 1};
    cells_place_player(l->scene, &g->map, letter, at);
}

static int direction_of(uint8_t letter) {
    static const char letters[] = "nesw";
    return (int)(strchr(letters, to_lower((char)letter)) - letters);
}

static bool is_capital(const loader *l, const guesses *g, uint8_t c) {
    return cells_is_player(c) && !census_is_wall(l, g, c);
}

static bool is_lone(const loader *l, const guesses *g, uint8_t c) {
    return guesses_is_unknown(l, g, c) && g->characters[c].count == 1;
}

static bool is_lower_case(const loader *l, const guesses *g, uint8_t c) {
    return is_lone(l, g, c) && (c == 'n' || c == 'e' || c == 's' || c == 'w');
}

// Other grid games mark the player so.
static bool is_player_sign(const loader *l, const guesses *g, uint8_t c) {
    return is_lone(l, g, c) && (c == 'P' || c == 'p' || c == '@') && !census_is_wall(l, g, c);
}

// The first wanted cell that serves, or else the first of all.
static bool find_cell(const loader *l, const guesses *g,
                      bool (*is_wanted)(const loader *, const guesses *, uint8_t), cell *found) {
    bool wanted[TILE_COUNT];
    for (size_t c = 0; c < TILE_COUNT; c++) {
        wanted[c] = is_wanted(l, g, (uint8_t)c);
    }
    const grid *map = &l->scene->grid;
    bool has_any = false;
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            if (!wanted[grid_at(map, x, y)]) {
                continue;
            }
            const bool does_serve = serves(l, g, (cell){x, y});
            *found = does_serve || !has_any ? (cell){x, y} : *found;
            has_any = true;
            if (does_serve) {
                return true;
            }
        }
    }
    return has_any;
}

static void clear_other_players(loader *l, guesses *g) {
    const grid *map = &l->scene->grid;
    for (int32_t y = 0; y < map->height; y++) {
        uint8_t *cells = map->cells + grid_index(map, 0, y);
        for (int32_t x = 0; x < map->width; x++) {
            if (is_capital(l, g, cells[x])) {
                diagnose(&l->diag, RULE_PLAYER_MULTIPLE, rows_place(&g->rows, x, y),
                         "there is another player on line %u", g->map.player_line);
                guessed(&l->diag, "that one is the player, and this is floor");
                advise(&l->diag, "keep one, and make the other floor (0)");
                cells[x] = CELL_FLOOR;
            }
        }
    }
}

static void take_character(loader *l, guesses *g, cell at, bool has_direction) {
    const uint8_t c = g->player_character = grid_at(&l->scene->grid, at.x, at.y);
    const int direction = has_direction ? direction_of(c) : longest_view(l, g, at);
    diagnose(&l->diag, RULE_MAP_CHARACTER, g->characters[c].first, "'%c' means nothing in a map",
             c);
    guessed(&l->diag, "it is the player, facing %s", direction_names[direction]);
    advise(&l->diag, "write %c", "NESW"[direction]);
    start_at(l, g, at, direction);
    g->characters[c].count = 0;
}

void player_find_letter(loader *l, guesses *g) {
    cell at;
    if (find_cell(l, g, is_capital, &at)) {
        start_at(l, g, at, direction_of(grid_at(&l->scene->grid, at.x, at.y)));
        clear_other_players(l, g);
    } else if (find_cell(l, g, is_lower_case, &at)) {
        take_character(l, g, at, true);
    } else if (find_cell(l, g, is_player_sign, &at)) {
        take_character(l, g, at, false);
    }
}

// Fills a region of floor, and returns its size.
static size_t fill_region(flood_fill *search, ptrdiff_t start) {
    size_t size = 0;
    search->marks[start] = MARK_UNREACHABLE;
    flood_fill_push(search, start);
    for (ptrdiff_t at; flood_fill_pop(search, &at); size++) {
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            if (search->marks[at + search->steps[i]] == MARK_UNVISITED) {
                search->marks[at + search->steps[i]] = MARK_UNREACHABLE;
                flood_fill_push(search, at + search->steps[i]);
            }
        }
    }
    return size;
}

// The first plain floor of the largest region. A map of nothing but walls is opened in the middle.
static cell find_floor(loader *l, const guesses *g) {
    const grid *map = &l->scene->grid;
    cell best = {map->width / 2, map->height / 2};
    size_t largest = 0;
    flood_fill search;
    const int32_t height = flood_fill_create(&search, l->scratch, l->scene) ? map->height : 0;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            const ptrdiff_t at = grid_index(map, x, y);
            if (search.marks[at] == MARK_UNVISITED &&
                scene_tile(l->scene, x, y)->kind == TILE_FLOOR &&
                !cells_touch_void(map, (cell){x, y}) && is_open(l, g, x, y)) {
                const size_t size = fill_region(&search, at);
                best = size > largest ? (cell){x, y} : best;
                largest = MAX(largest, size);
            }
        }
    }
    return best;
}

void player_settle(loader *l, guesses *g) {
    if (g->map.players > 0) {
        return;
    }
    const cell at = find_floor(l, g);
    const int direction = longest_view(l, g, at);
    diagnose(&l->diag, RULE_PLAYER_MISSING, rows_place(&g->rows, at.x, at.y),
             "the map has no player");
    guessed(&l->diag, "the player starts here, facing %s", direction_names[direction]);
    advise(&l->diag, "turn one floor cell into N, S, E or W");
    start_at(l, g, at, direction);
}
