// An enemy's `push`.
#include <math.h>
#include <stdio.h>

#include "base/macros.h"
#include "support/game_fixture.h"
#include "support/test.h"

#define HALL "|111111111111|1000000W00g1|111111111111"

static void assert_near(double found, double expected, double tolerance) {
    if (fabs(found - expected) > tolerance) {
        fail_msg("%g is not %g", found, expected);
    }
}

// Returns at the tick when the one blow has landed. The enemy is to the east.
static void take_blow(game_fixture *p, const char *properties, const char *map) {
    char scene[512];
    snprintf(scene, sizeof scene, "TILE g enemy texture=west.xpm speed=0 range=4 reload=6 %s%s",
             properties, map);
    *p = (game_fixture){0};
    play_start(p, scene);
    for (int tick = 0; cub_game_player(p->game).health == 100; tick++) {
        assert_true(tick < 400);
        play_hold(p, 1, 0);
    }
}

static double distance_moved(game_fixture *p, int ticks, uint32_t buttons) {
    const cub_pose from = cub_game_pose(p->game);
    play_hold(p, ticks, buttons);
    return hypot(cub_game_pose(p->game).x - from.x, cub_game_pose(p->game).y - from.y);
}

static void a_blow_or_a_missile_shoves_the_whole_way_within_a_second(void **state) {
    (void)state;
    const struct {
        const char *properties;
        double cells;
    } cases[] = {{"push=0", 0}, {"push=0.3", 0.3}, {"push=4", 4}, {"push=2 missile=west.xpm", 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        game_fixture p;
        take_blow(&p, cases[i].properties, HALL);
        play_hold(&p, 50, 0);
        assert_near(cub_game_pose(p.game).x, 7.5 - cases[i].cells, 1e-4);
        assert_true(distance_moved(&p, 30, 0) == 0);
        play_end(&p);
    }
}

static void a_harmless_blow_shoves_too(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "TILE g enemy texture=west.xpm speed=0 range=3.1 damage=0 push=1" HALL);
    assert_near(distance_moved(&p, 200, 0), 1, 1e-4);
    assert_int_equal(cub_game_player(p.game).health, 100);
    play_end(&p);
}

static void it_is_never_faster_than_the_player_could_go(void **state) {
    (void)state;
    const struct {
        uint32_t buttons;
        double step;
    } cases[] = {{CUB_FORWARD | CUB_RUN, 0.1}, {CUB_CROUCH, 0.025}, {CUB_BACK | CUB_RUN, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        game_fixture p;
        take_blow(&p, "push=4", HALL);
        assert_near(distance_moved(&p, 20, cases[i].buttons), 20 * cases[i].step, 1e-3);
        play_end(&p);
    }
}

static void leaving_the_floor_ends_it(void **state) {
    (void)state;
    game_fixture p;
    take_blow(&p, "push=4", HALL);
    play_hold(&p, 1, CUB_JUMP);
    assert_true(distance_moved(&p, 60, 0) == 0);
    play_end(&p);

    take_blow(&p, "push=4",
              HALL "||FLOORS 1|............|.......1111.||CEILINGS 1|............|.2222222222.");
    play_hold(&p, 60, 0);
    assert_true(cub_game_player(p.game).z == 0);
    assert_in_range(cub_game_pose(p.game).x * 100, 660, 680);
    play_end(&p);
}

static void it_turns_with_a_portal(void **state) {
    (void)state;
    game_fixture p;
    take_blow(&p, "push=3",
              "|TILE P portal link=a|1111111|1PW00g1|1111111|111P111|1110111|1110111|"
              "1110111|1110111|1111111");
    play_hold(&p, 60, 0);
    assert_near(cub_game_pose(p.game).x, 3.5, 1e-3);
    assert_near(cub_game_pose(p.game).y, 6.5, 1e-3);
    play_end(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_or_a_missile_shoves_the_whole_way_within_a_second),
        cmocka_unit_test(a_harmless_blow_shoves_too),
        cmocka_unit_test(it_is_never_faster_than_the_player_could_go),
        cmocka_unit_test(leaving_the_floor_ends_it),
        cmocka_unit_test(it_turns_with_a_portal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
