// How the player moves.
#include <math.h>

#include "cub3d_internal.h"
#include "game/step.h"
#include "support/game_fixture.h"
#include "support/test.h"

#define HALL                                                                                       \
    "111111111|100000001|100000001|100000001|100000001|100000001|100000001|100000001|1N0000001|"   \
    "111111111"

static cub_pose walk(const char *rows, cub_pose from, uint32_t buttons, int ticks) {
    game_fixture p = {0};
    play_start(&p, rows);
    assert_int_equal(cub_game_place(p.game, from), CUB_OK);
    play_hold(&p, ticks, buttons);
    const cub_pose end = cub_game_pose(p.game);
    play_end(&p);
    return end;
}

static void assert_pose(cub_pose p, double x, double y, double heading) {
    assert_float_equal(p.x, x, 1e-4);
    assert_float_equal(p.y, y, 1e-4);
    assert_float_equal(p.heading, heading, 1e-4);
}

static void three_cells_a_second_in_any_direction(void **state) {
    (void)state;
    const cub_pose middle = {4.5, 4.5, 0};
    assert_pose(walk(HALL, middle, CUB_FORWARD, 60), 4.5, 1.5, 0);
    assert_pose(walk(HALL, middle, CUB_BACK, 60), 4.5, 7.5, 0);
    assert_pose(walk(HALL, middle, CUB_LEFT, 60), 1.5, 4.5, 0);
    assert_pose(walk(HALL, middle, CUB_FORWARD | CUB_RIGHT, 60), 4.5 + 3 * M_SQRT1_2,
                4.5 - 3 * M_SQRT1_2, 0);
    assert_pose(walk(HALL, (cub_pose){4.5, 4.5, 120}, CUB_FORWARD, 60), 4.5 + 1.5 * sqrt(3), 6,
                120);
    assert_pose(walk(HALL, middle, CUB_RIGHT | CUB_RUN, 30), 7.5, 4.5, 0);
    assert_pose(walk(HALL, middle, CUB_TURN_LEFT, 60), 4.5, 4.5, 210);
    assert_pose(walk(HALL, middle, CUB_FORWARD | CUB_BACK | CUB_TURN_LEFT | CUB_TURN_RIGHT, 9), 4.5,
                4.5, 0);
}

static void a_wall_stops_the_body_and_lets_it_slide(void **state) {
    (void)state;
    assert_pose(walk("111|1N1|111", (cub_pose){1.5, 1.5, 0}, CUB_FORWARD, 300), 1.5, 1.2, 0);
    assert_pose(walk(" 1|1N1| 1", (cub_pose){1.5, 1.5, 45}, CUB_FORWARD, 300), 1.8, 1.2, 45);
    assert_pose(walk(HALL, (cub_pose){1.5, 1.2, 30}, CUB_FORWARD, 60), 3, 1.2, 30);
}

static void a_corner_turns_the_body_aside(void **state) {
    (void)state;
    const cub_pose p = walk("1111|1101|1101|1N01|1111", (cub_pose){2.1, 3.5, 0}, CUB_FORWARD, 120);
    assert_in_range(p.x * 1000, 2200, 2250);
    assert_float_equal(p.y, 1.2, 1e-6);
}

static void only_the_floor_can_be_stood_on(void **state) {
    (void)state;
    memory_fs d = {0};
    cub_scene *scene = memory_fs_load(&d, " 11|1E01| 11");
    cub_game *game;
    assert_int_equal(cub_game_create(scene, &game), CUB_OK);
    const cub_pose bad[] = {{0.5, 0.5, 0}, {0.5, 1.5, 0},        {-1, 1, 0},         {1e300, 1, 0},
                            {NAN, 1, 0},   {1.5, 1.5, INFINITY}, {2.9999999, 1.5, 0}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_int_equal(cub_game_place(game, bad[i]), CUB_BAD_ARGUMENT);
    }
    assert_pose(cub_game_pose(game), 1.5, 1.5, 90);
    assert_int_equal(cub_game_place(game, (cub_pose){2, 1, -90}), CUB_OK);
    assert_pose(cub_game_pose(game), 2, 1, 270);
    cub_game_destroy(game);
    cub_scene_destroy(scene);
    memory_fs_clear(&d);
}

static void a_stick_and_a_mouse_give_any_amount(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, HALL);
    for (int i = 0; i < 60; i++) {
        cub_game_step(p.game, &(cub_input){.advance = CUB_UNIT / 2, .look = CUB_UNIT});
    }
    cub_game_step(p.game, &(cub_input){.turn = -90 * CUB_UNIT, .advance = INT32_MIN});
    assert_pose(cub_game_pose(p.game), 1.55, 7, 270);
    assert_int_equal(game_view(p.game, 0).pitch, 35 * DEGREE);
    assert_int_equal(game_view(p.game, CELL / 2).camera.heading, 315 * DEGREE);
    play_end(&p);
}

static void the_eye_stays_between_floor_and_ceiling(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, HALL);
    play_hold(&p, 1, CUB_JUMP);
    play_hold(&p, 14, 0);
    assert_int_equal(game_view(p.game, 0).eye_height, 740000);
    play_hold(&p, 30, CUB_CROUCH);
    assert_int_equal(game_view(p.game, 0).eye_height, 300000);
    play_hold(&p, 10, 0);
    assert_int_equal(game_view(p.game, 0).eye_height, 500000);
    assert_false(cub_game_is_animating(p.game));
    play_end(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_cells_a_second_in_any_direction),
        cmocka_unit_test(a_wall_stops_the_body_and_lets_it_slide),
        cmocka_unit_test(a_corner_turns_the_body_aside),
        cmocka_unit_test(a_stick_and_a_mouse_give_any_amount),
        cmocka_unit_test(the_eye_stays_between_floor_and_ceiling),
        cmocka_unit_test(only_the_floor_can_be_stood_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
