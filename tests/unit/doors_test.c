// Doors, and all else that a body must stay out of.
#include <math.h>
#include <stdio.h>

#include "cub3d_internal.h"
#include "game/step.h"
#include "support/game_fixture.h"
#include "support/random.h"
#include "support/test.h"

static fixed opening_at(const game_fixture *p, int32_t x, int32_t y) {
    const view v = game_view(p->game, 0);
    return view_opening(&v, x, y);
}

static void a_door_opens_within_a_second_and_shuts_by_itself(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "11111|1ED01|11111");
    play_hold(&p, 60, CUB_FORWARD);
    assert_float_equal(cub_game_pose(p.game).x, 1.8, 1e-6);
    play_hold(&p, 1, CUB_USE);
    play_hold(&p, 59, 0);
    assert_int_equal(opening_at(&p, 2, 1), CELL);
    play_hold(&p, 300, 0);
    assert_int_equal(opening_at(&p, 2, 1), 0);
    assert_false(cub_game_is_animating(p.game));
    play_hold(&p, 120, CUB_USE | CUB_FORWARD);
    assert_float_equal(cub_game_pose(p.game).x, 3.8, 1e-6);
    play_end(&p);
}

static void a_door_never_shuts_on_a_body(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "11111|1ED01|11111");
    play_hold(&p, 60, CUB_USE);
    play_hold(&p, 7, CUB_FORWARD); // 0.05 of the body is in the cell
    play_hold(&p, 1, CUB_USE);
    play_hold(&p, 900, 0);
    assert_int_equal(opening_at(&p, 2, 1), CELL);
    play_hold(&p, 2, CUB_BACK);
    play_hold(&p, 60, CUB_USE);
    assert_int_equal(opening_at(&p, 2, 1), 0);
    play_end(&p);
}

static bool opens_from(const char *rows, cub_pose from) {
    game_fixture p = {0};
    play_start(&p, rows);
    assert_int_equal(cub_game_place(p.game, from), CUB_OK);
    play_hold(&p, 1, CUB_USE);
    const bool opens = p.game->door_openings[0].now > 0;
    play_end(&p);
    return opens;
}

static void use_reaches_a_cell_and_a_half_and_not_through_walls(void **state) {
    (void)state;
    const char *const corridor = "1111111|1E00D01|1111111";
    assert_true(opens_from(corridor, (cub_pose){3, 1.5, 90}));
    assert_true(opens_from(corridor, (cub_pose){3.5, 1.5, 135}));
    assert_false(opens_from(corridor, (cub_pose){2.99, 1.5, 90}));
    assert_false(opens_from(corridor, (cub_pose){3.5, 1.5, 270}));
    assert_false(opens_from("1111|11D1|1N11|1111", (cub_pose){1.5, 2.5, 45}));
}

// Worked out in doubles, from the map's text.
enum { SIDE = 7 };

static void assert_clear(const game_fixture *p, char map[SIDE][SIDE + 1]) {
    const cub_pose at = cub_game_pose(p->game);
    for (int i = 0; i < (SIDE + 2) * (SIDE + 2); i++) {
        const int x = i % (SIDE + 2) - 1;
        const int y = i / (SIDE + 2) - 1;
        const int c = x < 0 || y < 0 || x == SIDE || y == SIDE ? ' ' : map[y][x];
        const bool passable =
            c == '0' || c == 'N' || (c == 'D' && opening_at(p, x, y) >= CELL * 3 / 4);
        const double gap =
            hypot(fmax(fabs(at.x - x - 0.5) - 0.5, 0), fmax(fabs(at.y - y - 0.5) - 0.5, 0));
        assert_true(passable || gap > 0.2 - 1e-5);
    }
}

static void random_input_never_puts_the_body_in_anything(void **state) {
    (void)state;
    rng r = {4};
    for (int round = 0; round < 60; round++) {
        char map[SIDE][SIDE + 1];
        for (int i = 0; i < SIDE * (SIDE + 1); i++) {
            const int x = i % (SIDE + 1);
            const int y = i / (SIDE + 1);
            const int edges = (x % (SIDE - 1) == 0) + (y % (SIDE - 1) == 0);
            map[y][x] = x == SIDE ? '|' : edges ? "-1 "[edges] : "00000DD1s"[rng_below(&r, 9)];
        }
        map[3][3] = 'N';
        char lines[256];
        snprintf(lines, sizeof lines,
                 "TILE s sprite texture=west.xpm solid|TILE D door wait=0.1|%.*s", (int)sizeof map,
                 (const char *)map);
        game_fixture p = {0};
        play_start(&p, lines);
        cub_input input = {0};
        for (int tick = 0; tick < 2000; tick++) {
            if (rng_below(&r, 20) == 0) {
                input = (cub_input){rng_next(&r), .advance = (int32_t)rng_next(&r) / 1000};
                input.turn = (int32_t)rng_below(&r, 3 * CUB_UNIT);
            }
            cub_game_step(p.game, &input);
            assert_clear(&p, map);
        }
        play_end(&p);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_opens_within_a_second_and_shuts_by_itself),
        cmocka_unit_test(a_door_never_shuts_on_a_body),
        cmocka_unit_test(use_reaches_a_cell_and_a_half_and_not_through_walls),
        cmocka_unit_test(random_input_never_puts_the_body_in_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
