// The proof that a game with heights can be finished: against a search of every state of small
// random levels, and against the game itself.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/check/solver/jumps.h"
#include "game/player/movement.h"
#include "internal/checker.h"
#include "support/random_heights.h"
#include "support/test.h"

enum { WIDTH = 11, HEIGHT = 5, TALLEST = 16, MOST_MOVES = 16, QUARTER = CELL / 4, RISES = 4 };
enum { HAS_KEY = 1, HAS_SENT = 2 };

// Heights are in quarters.
typedef struct level {
    char cells[HEIGHT][WIDTH + 1];
    int floors[HEIGHT][WIDTH], ceilings[HEIGHT][WIDTH];
} level;

static const char tiles[] =
    "TILE X exit|TILE p floor sends=a|TILE G door receives=a|TILE l floor rises=1|"
    "TILE L floor rises=1 receives=a|TILE R floor rises=1 raised receives=a|"
    "TILE t floor teleport=a|TILE P portal link=a|TILE w window texture=east.xpm|"
    "TILE K door key=red|TILE k item texture=east.xpm key=red|TILE s switch sends=a|";

static int below(rng *r, int count) {
    return (int)rng_below(r, (uint32_t)count);
}

static void place_inside(level *l, rng *r, char c) {
    char *at;
    do {
        at = &l->cells[1 + below(r, HEIGHT - 2)][2 + below(r, WIDTH - 4)];
    } while (*at == 't');
    *at = c;
}

// Most floors are near that of a neighbour.
static void choose_cell(level *l, rng *r, int x, int y) {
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

// The player starts at the west end, and the exit is at the east end.
static level random_level(rng *r) {
    level l = {0};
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

static random_heights text_of(const level *l) {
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

static bool warns(memory_fs *d, const char *rest) {
    memory_fs_put_scene(d, rest);
    const cub_reader reader = memory_fs_reader(d);
    cub_report *report;
    cub_checker *checker;
    assert_int_equal(cub_report_create(NULL, &report), CUB_OK);
    assert_int_equal(cub_checker_create(NULL, &checker), CUB_OK);
    assert_int_equal(
        cub_checker_check(checker, "maze.cub", &(cub_scene_options){.reader = &reader}, report),
        CUB_OK);
    bool found = false;
    for (size_t i = 0; cub_report_finding(report, i); i++) {
        found |= strcmp(cub_report_finding(report, i)->code, "exit-unreachable") == 0;
    }
    cub_checker_destroy(checker);
    cub_report_destroy(report);
    return found;
}

// ---- Every state --------------------------------------------------------------------------------

// A player who has made some moves since jumping from a height.
typedef struct state {
    int x, y, from_height, moves, has;
} state;

typedef struct search {
    const level *level;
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
    const level *l = s->level;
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

static bool can_be_won(search *s, const level *l) {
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
    return s->has_won;
}

// The proof starts a jump afresh at a door, a portal or a key. Nothing else tells the two apart.
static void the_proof_agrees_with_a_search_of_every_state(void **unused) {
    (void)unused;
    search *s = malloc(sizeof *s);
    memory_fs d = {0};
    int won = 0, lost = 0, missed = 0, missed_without_gates = 0;
    for (uint64_t seed = 1; seed <= (getenv("CUB3D_FULL") ? 20000 : 1000); seed++) {
        const level l = random_level(&(rng){seed});
        level plain = l;
        for (char *c = plain.cells[0]; c < plain.cells[HEIGHT - 1] + WIDTH; c++) {
            *c = *c && strchr("GKLRP", *c) ? (*c == 'P' ? '1' : '0') : *c;
        }
        const level *both[] = {&l, &plain};
        for (int i = 0; i < 2; i++) {
            const bool has_won = can_be_won(s, both[i]);
            const bool has_warned = warns(&d, text_of(both[i]).text);
            if (has_won && has_warned) {
                fail_msg("this can be won: %s", text_of(both[i]).text + strlen(tiles));
            }
            won += has_won && i == 0;
            lost += !has_won && i == 0;
            *(i == 0 ? &missed : &missed_without_gates) += !has_won && !has_warned;
        }
    }
    print_message("%d can be won, %d cannot, and %d of those get no warning\n", won, lost, missed);
    assert_true(won > 200 && lost > 200 && missed * 33 < lost);
    assert_int_equal(missed_without_gates, 0);
    memory_fs_clear(&d);
    free(s);
}

// ---- The game -----------------------------------------------------------------------------------

static void the_arc_is_just_above_the_game_s(void **unused) {
    (void)unused;
    const fixed run = 6 * CELL / CUB_TICKS_PER_SECOND;
    fixed feet = 0, climb = JUMP_CLIMB;
    for (fixed distance = run; distance < 40 * (fixed)CELL; distance += run) {
        feet += climb;
        climb -= GRAVITY;
        const fixed between_edges = distance + 2 * (fixed)BODY_RADIUS;
        const fixed arc = jumps_arc((int32_t)(between_edges / CELL) + 1);
        assert_true(arc >= feet);
        assert_true(between_edges % CELL != 0 || climb >= 0 || arc <= feet - 4 * climb);
    }
}

static cub_input random_input(rng *r) {
    const uint32_t crouch = below(r, 8) == 0 ? CUB_CROUCH : 0;
    const uint32_t others = rng_next(r) & (CUB_JUMP | CUB_USE | CUB_FIRE);
    return (cub_input){CUB_FORWARD | CUB_RUN | crouch | others,
                       .turn = below(r, 3) == 0 ? (below(r, 360) - 180) * CUB_UNIT : 0};
}

typedef struct explorer {
    cub_game *saved[RANDOM_HEIGHTS_MAX_SIDE * RANDOM_HEIGHTS_MAX_SIDE]; // on entering a new cell
    size_t count;
    bool is_visited[RANDOM_HEIGHTS_MAX_SIDE][RANDOM_HEIGHTS_MAX_SIDE];
} explorer;

// Each short run goes on from where some cell was first entered, so play gets far.
static void explore(explorer *e, rng *r, cub_game *game) {
    assert_int_equal(cub_game_clone(game, &e->saved[e->count++]), CUB_OK);
    for (int run = 0; run < 150; run++) {
        assert_int_equal(cub_game_copy(game, e->saved[below(r, (int)e->count)]), CUB_OK);
        cub_input input = {0};
        for (int tick = 0; tick < 100; tick++) {
            input.turn = 0;
            input = below(r, 6) == 0 ? random_input(r) : input;
            cub_game_step(game, &input);
            const cub_pose at = cub_game_pose(game);
            if (!e->is_visited[(int)at.y][(int)at.x]) {
                e->is_visited[(int)at.y][(int)at.x] = true;
                assert_int_equal(cub_game_clone(game, &e->saved[e->count++]), CUB_OK);
            }
        }
    }
    for (size_t i = 0; i < e->count; i++) {
        cub_game_destroy(e->saved[i]);
    }
}

// Asks the proof about each plain floor, by putting the exit there.
static void compare_with_play(memory_fs *d, rng *r, random_heights made, int counts[2][2]) {
    cub_scene *scene = memory_fs_load(d, made.text);
    cub_game *game;
    explorer e = {0};
    assert_int_equal(cub_game_create(scene, &game), CUB_OK);
    explore(&e, r, game);
    const grid *map = &scene->grid;
    char *first_row = strstr(made.text, "FLOORS") - map->height * (map->width + 1);
    first_row -= *first_row == '|' || first_row[map->width] != '|';
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            char *c = first_row + y * (map->width + 1) + x;
            if (*c == '0') {
                *c = 'X';
                const bool has_warned = warns(d, made.text);
                if (has_warned && e.is_visited[y][x]) {
                    fail_msg("play got to the exit of %s", made.text);
                }
                counts[e.is_visited[y][x]][has_warned]++;
                *c = '0';
            }
        }
    }
    cub_game_destroy(game);
    cub_scene_destroy(scene);
}

static void play_never_gets_where_the_proof_does_not(void **unused) {
    (void)unused;
    memory_fs d = {0};
    random_heights_put_images(&d, &(rng){1});
    int counts[2][2] = {{0}}; // by whether play got there, and whether the proof warned
    for (uint64_t seed = 1; seed <= (getenv("CUB3D_FULL") ? 600 : 40); seed++) {
        rng r = {seed};
        random_heights made;
        if (seed % 4 == 0) {
            const uint32_t left_out = WITH_SKY | WITH_EXIT | WITH_LAMPS | WITH_MIRRORS;
            (void)snprintf(made.text, sizeof made.text, "TILE X exit|%.4000s",
                           random_heights_text(&r, WITH_EVERYTHING & ~left_out, 10).text);
        } else {
            level l = random_level(&r);
            l.cells[2][WIDTH - 2] = '0';
            char *wall = &l.cells[0][1 + below(&r, WIDTH - 2)];
            *wall = *wall == '1' ? 's' : *wall;
            made = text_of(&l);
        }
        compare_with_play(&d, &r, made, counts);
    }
    print_message("play got to %d cells; of the others the proof rules out %d and allows %d\n",
                  counts[1][0], counts[0][1], counts[0][0]);
    assert_true(counts[1][0] > 2 * counts[0][0] && counts[0][1] > 50);
    memory_fs_clear(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_proof_agrees_with_a_search_of_every_state),
        cmocka_unit_test(the_arc_is_just_above_the_game_s),
        cmocka_unit_test(play_never_gets_where_the_proof_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
