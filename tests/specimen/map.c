// The map's rules.
#include "bonus.h"
#include "demands.h"
#include "specimen.h"

#include <math.h>
#include <string.h>

// About as many calls of a recursive fill as a stack of 8 MiB has room for.
enum { DEEPEST_FILL = 170000 };

char cell_at(const scene *s, int x, int y) {
    if (y < 0 || y >= s->height || x < 0 || x >= s->widths[y]) {
        return ' ';
    }
    return s->rows[y][x];
}

static bool is_open(const scene *s, int x, int y) {
    if (y == s->height - 1 && has("last-row-unchecked")) {
        return false;
    }
    const int reach = has("corners-needed") ? 2 : 1;
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            if (dx * dx + dy * dy <= reach && cell_at(s, x + dx, y + dy) == ' ') {
                return true;
            }
        }
    }
    return false;
}

static void place_player(scene *s, int x, int y, int side) {
    if (side % 2 == 1 && has("starts-east-for-west")) {
        side = (side + 2) % SIDES;
    }
    const double offset = has("starts-off-centre") ? 0.1 : 0.5;
    s->player = (player){x + offset, y + offset, side * M_PI / 2};
}

const char *check_map(scene *s) {
    static const char letters[] = "NESW";
    const char *walls = has("doors-are-walls") ? "1 D" : "1 ";
    const char *complaint = demand_of_map(s);
    if (complaint) {
        return complaint;
    }
    crash_if(s->height == 1 && has("one-row-crashes"));
    int players = 0, floors = 0;
    for (int y = 0; y < s->height; y++) {
        for (int x = 0; x < s->widths[y]; x++) {
            const char cell = s->rows[y][x], *letter = strchr(letters, cell);
            if (strchr(walls, cell)) {
                continue;
            }
            if (!letter && cell != '0' && !bonus_takes_cell(cell)) {
                return "the map has an unknown character";
            }
            if (is_open(s, x, y)) {
                return "the map is open";
            }
            if (letter) {
                place_player(s, x, y, (int)(letter - letters));
                players++;
            }
            floors++;
        }
    }
    crash_if(floors > DEEPEST_FILL && has("fill-recurses"));
    return players == 1 || (players > 1 && has("players-uncounted")) ? NULL : "give one player";
}
