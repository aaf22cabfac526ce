#include "support/random_ledges.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/check/solver/jumps.h"
#include "game/player/movement.h"
#include "support/test.h"

enum {
    WIDTH = LEDGES_WIDTH,
    HEIGHT = LEDGES_HEIGHT,
    TALLEST = 16,
    MOST_MOVES = 16,
    QUARTER = CELL / 4,
    RISES = 4
};
enum { HAS_KEY = 1, HAS_SENT = 2 };

static const char tiles[] =
    "TILE X exit|TILE p floor sends=a|TILE G door receives=a|TILE l floor rises=1|"
    "TILE L floor rises=1 receives=a|TILE R floor rises=1 raised receives=a|"
    "TILE t floor teleport=a|TILE P portal link=a|TILE w window texture=east.xpm|"
    "TILE K door key=red|TILE k item texture=east.xpm key=red|TILE s switch sends=a|";

static int below(rng *r, int count) {
    return (int)rng_below(r, (uint32_t)count);
}

static void place_inside(random_ledges *l, rng *r, char c) {
    char *at;
    do {
        at = &l->cells[1 + below(r, HEIGHT - 2)][2 + below(r, WIDTH - 4)];
    } while (*at == 't');
    *at = c;
}

// Most floors are near that of a neighbour.
static void choose_cell(random_ledges *l, rng *r, int x, int y) {
    static const char inner[] = "000000000000000000111111wGKlLR";
    const bool is_edge = x == 0 || y == 0 || x == WIDTH - 1 || y == HEIGHT - 1;
    l->cells[y][x] = is_edge ? '1' : inner[below(r, sizeof inner - 1)];
    const int beside = x == 0                 ? 5
                       : y > 0 && below(r, 2) ? l->floors[y - 1][x]
                                              : l->floors[y][x - 1];
    const int stepped = beside + below(r, 3) - 1;
    l->floors[y][x] = below(r, 4) == 0 ? below(r, 8) : CLAMP(stepped, 0, 8);
    const bool is_low = l->cells[y][x] == '0' && x > 1 && below(r, 10) == 0;
    l->ceilings[y][x] = is_low ? l->floors[y][x] + 1 + below(r, 3) : TALLEST;
}

random_ledges random_ledges_make(rng *r) {
    random_ledges l = {0};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        choose_cell(&l, r, i % WIDTH, i / WIDTH);
    }
    for (const char *c = below(r, 4) == 0 ? "ttkp" : "kp"; *c; c++) {
        place_inside(&l, r, *c);
    }
    const int first = 1 + below(r, WIDTH - 2), second = 1 + below(r, WIDTH - 2);
    l.cells[2][1] = 'N';
    l.cells[2][WIDTH - 2] = 'X';
    if (below(r, 3) == 0 && l.cells[1][first] != '1' && l.cells[HEIGHT - 2][second] != '1') {
        l.cells[0][first] = l.cells[HEIGHT - 1][second] = 'P';
    }
    return l;
}

random_heights random_ledges_text(const random_ledges *l) {
    random_heights made;
    FILE *out = fmemopen(made.text, sizeof made.text, "w");
    fputs(tiles, out);
    for (int y = 0; y < HEIGHT; y++) {
        fprintf(out, "%s|", l->cells[y]);
    }
    for (int i = 0; i < 2 * HEIGHT; i++) {
        fputs(i == 0 ? "FLOORS 0.25|" : i == HEIGHT ? "CEILINGS 0.25|" : "", out);
        for (int x = 0; x < WIDTH; x++) {
            fputc("0123456789abcdefg"[(i < HEIGHT ? l->floors : l->ceilings)[i % HEIGHT][x]], out);
        }
        fputc('|', out);
    }
    fclose(out);
    return made;
}

// ---- Every state --------------------------------------------------------------------------------

// A player who has made some moves since jumping from a height.
typedef struct state {
    int x, y, from_height, moves, has;
} state;

typedef struct search {
    const random_ledges *level;
    bool is_seen[HEIGHT][WIDTH][TALLEST][MOST_MOVES][4];
    state stack[HEIGHT * WIDTH * TALLEST * MOST_MOVES * 4];
    size_t depth;
    bool has_won;
} search;

static void reach(search *s, state next) {
    bool *is_seen = &s->is_seen[next.y][next.x][next.from_height][next.moves][next.has];
    if (!*is_seen) {
        *is_seen = true;
        s->stack[s->depth++] = next;
    }
}

static int lift_height(const search *s, state at, bool wants_top) {
    const char c = s->level->cells[at.y][at.x];
    const bool moves = c == 'l' || ((c == 'L' || c == 'R') && at.has & HAS_SENT);
    return s->level->floors[at.y][at.x] + ((moves ? wants_top : c == 'R') ? RISES : 0);
}

static void stand(search *s, state at) {
    const char c = s->level->cells[at.y][at.x];
    at.has |= c == 'k' ? HAS_KEY : c == 'p' ? HAS_SENT : 0;
    s->has_won |= c == 'X';
    reach(s, (state){at.x, at.y, lift_height(s, at, true), 0, at.has});
}

static state pair_of(const search *s, state at) {
    for (int i = 0;; i++) {
        const state other = {i % WIDTH, i / WIDTH, .has = at.has};
        if (s->level->cells[other.y][other.x] == s->level->cells[at.y][at.x] &&
            (other.x != at.x || other.y != at.y)) {
            return other;
        }
    }
}

static bool admits(const search *s, state from, state to) {
    const random_ledges *l = s->level;
    const char c = l->cells[to.y][to.x];
    const int gap = MIN(l->ceilings[from.y][from.x], l->ceilings[to.y][to.x]) -
                    MAX(l->floors[from.y][from.x], l->floors[to.y][to.x]);
    return !strchr("1wP", c) && (c != 'K' || to.has & HAS_KEY) && (c != 'G' || to.has & HAS_SENT) &&
           gap >= 2;
}

// The player may land in any cell that they enter, or go on.
static bool step(search *s, state *at, int dx, int dy) {
    const state from = *at;
    at->x += dx;
    at->y += dy;
    if (s->level->cells[at->y][at->x] == 'P') {
        state beyond = pair_of(s, *at);
        beyond.y += beyond.y == 0 ? 1 : -1;
        if (admits(s, beyond, beyond)) {
            stand(s, beyond);
        }
    }
    const fixed feet = at->from_height * QUARTER + jumps_arc(at->moves);
    if (!admits(s, from, *at) || feet + STEP_HEIGHT < lift_height(s, *at, false) * QUARTER) {
        return false;
    }
    stand(s, *at);
    if (s->level->cells[at->y][at->x] == 't') {
        stand(s, pair_of(s, *at));
    }
    reach(s, *at);
    // A key is taken in passing too, by a player who is no more than half a unit above it.
    const int floor = s->level->floors[at->y][at->x];
    if (s->level->cells[at->y][at->x] == 'k') {
        reach(s,
              (state){at->x, at->y, MIN(at->from_height, floor + 1), at->moves, at->has | HAS_KEY});
    }
    return true;
}

bool random_ledges_can_be_won(const random_ledges *l) {
    search *s = malloc(sizeof *s);
    assert_non_null(s);
    memset(s->is_seen, 0, sizeof s->is_seen);
    s->level = l;
    s->depth = 0;
    s->has_won = false;
    stand(s, (state){.x = 1, .y = 2});
    while (s->depth > 0 && !s->has_won) {
        state now = s->stack[--s->depth];
        now.moves++;
        for (int i = 0; i < 8; i++) {
            const int dx = i % 2 * (i % 4 - 2), dy = (1 - i % 2) * (i % 4 - 1);
            const int turn = i < 4 ? 1 : -1;
            state next = now;
            if (step(s, &next, dx, dy)) {
                step(s, &next, turn * dy, turn * dx);
            }
        }
    }
    const bool has_won = s->has_won;
    free(s);
    return has_won;
}
