// The public calls in scenes with heights and mechanisms. Expected values are worked out by hand.
#include <float.h>
#include <math.h>

#include "cub3d_internal.h"
#include "support/game_fixture.h"
#include "support/test.h"

#define TILES                                                                                      \
    "TILE s switch texture=north.xpm sends=Gate|TILE L floor rises=1 receives=gate|"               \
    "TILE P portal link=blue|TILE t floor teleport=hop|TILE M wall mirror|"                        \
    "TILE w window texture=north.xpm|TILE ~ floor damage=20|TILE ? wall says=\"Mind it.\"|"        \
    "TILE k item texture=north.xpm score=1|"                                                       \
    "TILE e enemy texture=north.xpm sight=0 hearing=0|"

// The player looks east into one portal, and so north out of the other, on a floor that is 1
// higher.
#define PORTALS                                                                                    \
    TILES "1111111|1E0P1k1|11111e1|1111101|11111P1||FLOORS 1|.......|.....1.|.....1.|.....1."

static cub_ray_hit cast(const game_fixture *p, cub_ray ray) {
    cub_ray_hit hit;
    assert_int_equal(cub_game_cast_ray(p->game, &ray, &hit), CUB_OK);
    return hit;
}

static void assert_hit(cub_ray_hit hit, cub_hit_kind kind, double x, double y, double z,
                       double distance) {
    assert_int_equal(hit.kind, kind);
    assert_float_equal(hit.x, x, 2e-3);
    assert_float_equal(hit.y, y, 2e-3);
    assert_float_equal(hit.z, z, 2e-3);
    assert_float_equal(hit.distance, distance, 2e-3);
}

static void a_cell_gives_its_heights_and_mechanisms(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, TILES "1s?M11P11|PE~Ltw0t1|111111111||FLOORS 0.25|.|...2||CEILINGS 1|.|..3");
    assert_int_equal(cub_scene_cell(p.scene, 1, 0).kind, CUB_CELL_SWITCH);
    assert_string_equal(cub_scene_cell(p.scene, 1, 0).sends, "gate");
    assert_string_equal(cub_scene_cell(p.scene, 2, 0).words, "Mind it.");
    assert_true(cub_scene_cell(p.scene, 2, 0).floor == 3 && cub_game_floor(p.game, 2, 0) == 3);
    assert_true(cub_scene_cell(p.scene, 3, 0).is_mirror);
    assert_int_equal(cub_scene_cell(p.scene, 0, 1).kind, CUB_CELL_PORTAL);
    const cub_cell lava = cub_scene_cell(p.scene, 2, 1);
    assert_true(lava.damage == 20 && lava.floor == 0 && lava.ceiling == 3 && !lava.pair);
    const cub_cell lift = cub_scene_cell(p.scene, 3, 1);
    assert_true(lift.floor == 0.5 && lift.rises == 1 && lift.ceiling == 2.5 && !lift.sends);
    assert_string_equal(lift.receives, "gate");
    assert_string_equal(cub_scene_cell(p.scene, 4, 1).pair, "hop");
    const cub_cell window = cub_scene_cell(p.scene, 5, 1);
    assert_true(window.kind == CUB_CELL_WINDOW && window.is_solid && window.is_see_through);
    assert_true(cub_game_floor(p.game, INT32_MIN, 9) == 0 && !cub_game_switch_is_on(p.game, -9, 0));

    static const int32_t ends[][4] = {
        {0, 1, 6, 0}, {6, 0, 0, 1}, {7, 1, 4, 1}, {5, 1, 5, 1}, {-7, 99, -7, 99}};
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
        int32_t x = ends[i][0];
        int32_t y = ends[i][1];
        assert_int_equal(cub_scene_other_end(p.scene, &x, &y), i < 3);
        assert_true(x == ends[i][2] && y == ends[i][3]);
    }
    play_end(&p);
}

static void everything_stands_on_its_floor(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, PORTALS);
    cub_item item;
    cub_enemy enemy;
    assert_true(cub_game_item(p.game, 0, &item) && item.z == 1);
    assert_true(cub_game_enemy(p.game, 0, &enemy) && enemy.z == 1);
    assert_int_equal(cub_game_place(p.game, (cub_pose){5.5, 3.5, 0}), CUB_OK);
    const cub_camera camera = cub_game_camera(p.game, 0);
    assert_true(cub_game_player(p.game).z == 1 && camera.z == 1 && camera.eye_height == 0.5);
    play_end(&p);
}

static void a_ray_passes_portals(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, PORTALS);
    cub_ray ray = {.x = 1.5, .y = 1.25, .heading = 90};
    const cub_ray_hit hit = cast(&p, ray);
    assert_hit(hit, CUB_HIT_WALL, 5.25, 1, 1.5, 4.5);
    assert_true(hit.portals == 1 && hit.heading == 0 && hit.side == CUB_SIDE_SOUTH);
    ray.max_distance = 2;
    assert_hit(cast(&p, ray), CUB_HIT_NOTHING, 5.25, 3.5, 1.5, 2);
    ray = (cub_ray){.x = 1.5, .y = 1.5, .heading = 90, .flags = CUB_RAY_HIT_ENEMIES};
    assert_int_equal(cast(&p, ray).enemy, 0);
    ray.flags |= CUB_RAY_STOP_AT_PORTALS;
    assert_hit(cast(&p, ray), CUB_HIT_WALL, 3, 1.5, 0.5, 1.5);
    play_end(&p);
}

static void a_ray_between_two_portals_ends(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, TILES "1111|PE0P|1111");
    const cub_ray_hit hit = cast(&p, (cub_ray){.x = 1.5, .y = 1.5, .heading = 90});
    assert_hit(hit, CUB_HIT_WALL, 3, 1.5, 0.5, 1.5 + 2 * 128);
    assert_int_equal(hit.portals, 128);
    play_end(&p);
}

static void a_ray_has_a_height_and_a_pitch(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, TILES "11111111|1E0w0e01|11111111||FLOORS 0.25|.|......3||CEILINGS 1|.|.22.222");
    cub_ray ray = {.x = 1.5, .y = 1.5, .heading = 90};
    assert_hit(cast(&p, ray), CUB_HIT_WALL, 6, 1.5, 0.5, 4.5);
    ray.flags = CUB_RAY_HIT_SPRITES;
    assert_hit(cast(&p, ray), CUB_HIT_WINDOW, 3.5, 1.5, 0.5, 2);
    ray.z = 1.5;
    assert_hit(cast(&p, ray), CUB_HIT_WALL, 3, 1.5, 1.5, 1.5);
    ray.pitch = 45;
    assert_hit(cast(&p, ray), CUB_HIT_CEILING, 2, 1.5, 2, sqrt(0.5));
    ray.pitch = -90;
    assert_hit(cast(&p, ray), CUB_HIT_FLOOR, 1.5, 1.5, 0, 1.5);

    ray = (cub_ray){.x = 4.2, .y = 1.5, .heading = 90, .flags = CUB_RAY_HIT_ENEMIES, .z = 1.5};
    assert_hit(cast(&p, ray), CUB_HIT_WALL, 7, 1.5, 1.5, 2.8);
    ray.pitch = -45;
    assert_int_equal(cast(&p, ray).kind, CUB_HIT_ENEMY);

    const cub_ray bad[] = {{.z = -1}, {.z = NAN}, {.z = 1000}, {.pitch = 91}, {.pitch = NAN}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_int_equal(cub_game_cast_ray(p.game, &bad[i], &(cub_ray_hit){0}), CUB_BAD_ARGUMENT);
    }
    play_end(&p);
}

static void a_camera_is_anywhere_between_floor_and_ceiling(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "SKY north.xpm|TILE o floor ceiling=sky|11111|1E0o1|11111||FLOORS 1|.|..22");
    assert_true(cub_scene_cell(p.scene, 3, 1).ceiling == DBL_MAX);
    cub_renderer *renderer;
    const cub_renderer_options size = {.width = 4, .height = 4, .threads = 1};
    assert_int_equal(cub_renderer_create(&size, &renderer), CUB_OK);
    static const struct {
        double x, z;
        cub_status status;
    } cases[] = {{2.5, 0, CUB_BAD_ARGUMENT}, {2.5, 1.5, CUB_BAD_ARGUMENT},
                 {2.5, 2, CUB_OK},           {2.5, 2.5, CUB_BAD_ARGUMENT},
                 {3.5, 500, CUB_OK},         {3.5, 1e30, CUB_BAD_ARGUMENT}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        uint32_t pixels[16];
        const cub_camera camera = {.x = cases[i].x, .y = 1.5, .z = cases[i].z};
        assert_int_equal(cub_renderer_draw_with(renderer, p.game, &(cub_frame){.pixels = pixels},
                                                &(cub_draw_options){.camera = &camera}),
                         cases[i].status);
    }
    cub_renderer_destroy(renderer);
    play_end(&p);
}

// Steps as a window does, which sleeps as soon as the game is not animating.
static int ticks_until_asleep(const game_fixture *p) {
    int ticks = 0;
    for (; cub_game_is_animating(p->game); ticks++) {
        assert_true(ticks < 60 * CUB_TICKS_PER_SECOND);
        cub_game_step(p->game, NULL);
    }
    return ticks;
}

static void a_scene_that_is_no_game_animates_until_all_is_still(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "TILE s switch texture=north.xpm sends=gate|TILE L floor rises=1 receives=gate|"
                   "TILE ? wall says=Hello|1s?111|1N00L1|111111||FLOORS 1|.|.11||"
                   "CEILINGS 1|.|...2");
    assert_false(cub_scene_is_game(p.scene) || cub_game_is_animating(p.game));
    play_hold(&p, 1, CUB_USE);
    ticks_until_asleep(&p);
    assert_true(cub_game_switch_is_on(p.game, 1, 0) && cub_game_floor(p.game, 4, 1) == 1);

    assert_int_equal(cub_game_place(p.game, (cub_pose){2.5, 1.5, 0}), CUB_OK);
    play_hold(&p, 1, CUB_USE);
    assert_true(ticks_until_asleep(&p) > 2 * CUB_TICKS_PER_SECOND);

    while (cub_game_player(p.game).z == 1 && cub_game_ticks(p.game) < 9999) {
        play_hold(&p, 1, CUB_RIGHT);
    }
    ticks_until_asleep(&p);
    assert_true(cub_game_player(p.game).z == 0 && cub_game_camera(p.game, 1).eye_height == 0.5);
    play_end(&p);
}

static void a_window_redraws_for_a_switch_that_moves_nothing(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "TILE s switch texture=north.xpm sends=gate|TILE G door receives=gate wait=0|"
                   "1s111|1NG01|11111");
    for (int use = 1; use <= 2; use++) {
        play_hold(&p, 1, CUB_USE);
        assert_true(ticks_until_asleep(&p) > 0);
        assert_int_equal(cub_game_switch_is_on(p.game, 1, 0), use == 1);
    }
    play_end(&p);
}

static void the_player_is_not_placed_under_too_low_a_ceiling(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "11111|1N001|11111||CEILINGS 0.1|.|..43");
    assert_int_equal(cub_game_place(p.game, (cub_pose){3.5, 1.5, 0}), CUB_BAD_ARGUMENT);
    assert_int_equal(cub_game_place(p.game, (cub_pose){2.5, 1.5, 0}), CUB_OK);
    assert_true(cub_game_camera(p.game, 0).eye_height < 0.4);
    play_end(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_gives_its_heights_and_mechanisms),
        cmocka_unit_test(everything_stands_on_its_floor),
        cmocka_unit_test(a_ray_passes_portals),
        cmocka_unit_test(a_ray_between_two_portals_ends),
        cmocka_unit_test(a_ray_has_a_height_and_a_pitch),
        cmocka_unit_test(a_camera_is_anywhere_between_floor_and_ceiling),
        cmocka_unit_test(a_scene_that_is_no_game_animates_until_all_is_still),
        cmocka_unit_test(a_window_redraws_for_a_switch_that_moves_nothing),
        cmocka_unit_test(the_player_is_not_placed_under_too_low_a_ceiling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
