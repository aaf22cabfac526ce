// The proof that a game with heights can be finished: against a search of every state of small
// random levels, and against the game itself.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/check/solver/jumps.h"
#include "game/player/movement.h"
#include "internal/checker.h"
#include "support/random_ledges.h"
#include "support/test.h"

static int below(rng *r, int count) {
    return (int)rng_below(r, (uint32_t)count);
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

// The proof starts a jump afresh at a door, a portal or a key. Nothing else tells the two apart.
static void the_proof_agrees_with_a_search_of_every_state(void **unused) {
    (void)unused;
    memory_fs d = {0};
    int won = 0, lost = 0, missed = 0, missed_without_gates = 0;
    for (uint64_t seed = 1; seed <= (getenv("CUB3D_FULL") ? 20000 : 1000); seed++) {
        const random_ledges l = random_ledges_make(&(rng){seed});
        random_ledges plain = l;
        for (char *c = plain.cells[0]; c < plain.cells[LEDGES_HEIGHT - 1] + LEDGES_WIDTH; c++) {
            *c = *c && strchr("GKLRP", *c) ? (*c == 'P' ? '1' : '0') : *c;
        }
        const random_ledges *both[] = {&l, &plain};
        for (int i = 0; i < 2; i++) {
            const bool has_won = random_ledges_can_be_won(both[i]);
            const bool has_warned = warns(&d, random_ledges_text(both[i]).text);
            if (has_won && has_warned) {
                fail_msg("this can be won: %s", random_ledges_text(both[i]).text);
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
            random_ledges l = random_ledges_make(&r);
            l.cells[2][LEDGES_WIDTH - 2] = '0';
            char *wall = &l.cells[0][1 + below(&r, LEDGES_WIDTH - 2)];
            *wall = *wall == '1' ? 's' : *wall;
            made = random_ledges_text(&l);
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
