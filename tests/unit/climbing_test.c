// The player among heights: steps, jumps, drops, low ceilings, lifts and portals.
#include <stdlib.h>

#include "game/step.h"
#include "support/game_fixture.h"
#include "support/test.h"

#define CORRIDOR "1111111|1E00001|1111111|"
#define TALL "|CEILINGS 1|.......|.99999.|......."

static fixed x_of(const game_fixture *p) {
    return player_position(p->game).x;
}

static void place(game_fixture *p, double x, double y, double heading) {
    assert_int_equal(cub_game_place(p->game, (cub_pose){x, y, heading}), CUB_OK);
}

static void a_ledge_is_walked_onto_or_jumped_onto_or_too_high(void **state) {
    (void)state;
    static const struct {
        const char *scene;
        fixed walking, jumping;
    } cases[] = {
        {CORRIDOR "|FLOORS 0.25|.......|...111.|.......|" TALL, 250000, 250000},
        {CORRIDOR "|FLOORS 0.26|.......|...111.|.......|" TALL, 0, 260000},
        {CORRIDOR "|FLOORS 0.49|.......|...111.|.......|" TALL, 0, 490000},
        {CORRIDOR "|FLOORS 0.5|.......|...111.|.......|" TALL, 0, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        game_fixture p = {0};
        play_start(&p, cases[i].scene);
        play_hold(&p, 100, CUB_FORWARD);
        assert_int_equal(player_altitude(p.game), cases[i].walking);
        assert_int_equal(x_of(&p), cases[i].walking ? 5800000 : 2800000);
        play_hold(&p, 1, CUB_FORWARD | CUB_JUMP);
        play_hold(&p, 100, CUB_FORWARD);
        assert_int_equal(player_altitude(p.game), cases[i].jumping);
        play_end(&p);
    }
}

static void the_camera_glides_up_and_down_stairs(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, CORRIDOR "|FLOORS 0.25|.......|..1234.|.......|" TALL);
    fixed eye = CELL / 2;
    for (int i = 0; i < 300; i++) {
        play_hold(&p, 1, i < 150 ? CUB_FORWARD : CUB_BACK);
        const fixed next = game_view(p.game, 0).eye_height;
        assert_in_range(i < 150 ? next - eye : eye - next, 0, CELL / 25);
        assert_true(i != 149 || next == 1500000);
        eye = next;
    }
    assert_int_equal(eye, CELL / 2);
    assert_false(cub_game_is_animating(p.game));
    play_end(&p);
}

// Gravity is 7.2 cells a second squared, so 8 cells take a second and a half.
static void a_drop_is_a_fall_that_cannot_be_climbed_back(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, CORRIDOR "|FLOORS 1|.......|.8.....|.......|" TALL);
    assert_int_equal(game_view(p.game, 0).eye_height, 8500000);
    play_hold(&p, 13, CUB_FORWARD);
    assert_int_equal(player_altitude(p.game), 8000000);
    play_hold(&p, 85, CUB_FORWARD);
    assert_in_range(player_altitude(p.game), 1, CELL);
    play_hold(&p, 120, CUB_BACK | CUB_JUMP);
    assert_int_equal(x_of(&p), 2200000);
    play_end(&p);
}

static void a_low_ceiling_is_passed_crouching_and_keeps_the_player_down(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, CORRIDOR "|CEILINGS 0.1|.......|...4.3.|.......");
    play_hold(&p, 60, CUB_FORWARD);
    assert_int_equal(x_of(&p), 2800000);
    play_hold(&p, 35, CUB_FORWARD | CUB_CROUCH);
    play_hold(&p, 20, CUB_JUMP);
    assert_int_equal(game_view(p.game, 0).eye_height, 300000);
    play_hold(&p, 120, CUB_FORWARD | CUB_CROUCH);
    play_hold(&p, 20, 0);
    assert_int_equal(x_of(&p), 4800000);
    assert_int_equal(game_view(p.game, 0).eye_height, 500000);
    play_end(&p);
}

#define LIFT_MAP "1111111|1ELL001|1111111||FLOORS 1|.......|....22.|.......|"

static void a_lift_carries_the_player_and_goes_back_after_it_is_left(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "TILE L floor rises=2 speed=3 wait=1|" LIFT_MAP TALL);
    play_hold(&p, 20, CUB_FORWARD);
    assert_int_equal(player_altitude(p.game), 11 * 50000);
    assert_int_equal(game_view(p.game, CELL / 2).eye_height, 525000 + CELL / 2);
    play_hold(&p, 200, 0);
    play_hold(&p, 20, CUB_FORWARD); // onto its other cell
    play_hold(&p, 200, 0);
    assert_int_equal(player_altitude(p.game), 2000000);
    play_hold(&p, 60, CUB_FORWARD);
    assert_int_equal(p.game->lift_rises[0].now, 2000000);
    play_hold(&p, 60, 0);
    assert_int_equal(p.game->lift_rises[0].now, 0);
    assert_false(cub_game_is_animating(p.game));

    // It is called from above, and boarding it takes the player down.
    place(&p, 4.5, 1.5, 270);
    play_hold(&p, 45, CUB_USE);
    assert_int_equal(p.game->lift_rises[0].now, 2000000);
    play_hold(&p, 20, CUB_FORWARD);
    play_hold(&p, 60, 0);
    assert_int_equal(player_altitude(p.game), 0);
    play_end(&p);
}

static void a_lift_stops_rather_than_crush(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "TILE L floor rises=2 speed=3|" LIFT_MAP "|CEILINGS 1|.......|.19999.|.......");
    play_hold(&p, 12, CUB_FORWARD); // still partly under the first cell's ceiling
    play_hold(&p, 300, 0);
    assert_int_equal(player_altitude(p.game), CELL - STANDING_HEIGHT);
    play_hold(&p, 10, CUB_FORWARD);
    play_hold(&p, 60, 0);
    assert_int_equal(player_altitude(p.game), 2000000);
    play_end(&p);
}

// Going east into the first portal, the player comes south out of the second, 2 higher.
static void a_portal_turns_and_raises_the_player_and_no_frame_lies_between(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "TILE P portal link=a|111111P1|1E0P1101|11111101|11111111||"
                   "FLOORS 1|........|......2.|......2.|........");
    place(&p, 2.52, 1.4, 90);
    play_hold(&p, 10, CUB_FORWARD);
    assert_int_equal(p.game->events[0].kind, CUB_EVENT_PORTAL);
    const view after = game_view(p.game, CELL / 5);
    assert_memory_equal(&after.camera, &((pose){6600000, 1010000, HALF_TURN}), sizeof(pose));
    assert_int_equal(after.eye_height, 2500000);
    const view before = game_view(p.game, CELL * 4 / 5);
    assert_memory_equal(&before.camera, &((pose){2980000, 1400000, QUARTER_TURN}), sizeof(pose));
    assert_int_equal(before.eye_height, 500000);
    assert_int_equal(before.reflection.x, 2980000);
    play_hold(&p, 10, CUB_BACK);
    assert_true(llabs(x_of(&p) - 2520000) < 10);
    assert_int_equal(player_altitude(p.game), 0);
    play_end(&p);
}

static void a_door_beyond_a_portal_is_opened_through_it(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p,
               "TILE P portal link=a|TILE D door texture=west.xpm|111111111|1E0P1PD01|111111111");
    play_hold(&p, 60, CUB_FORWARD);
    assert_int_equal(x_of(&p), 2800000);
    play_hold(&p, 120, CUB_FORWARD | CUB_USE);
    assert_int_equal(x_of(&p), 7800000);
    play_end(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ledge_is_walked_onto_or_jumped_onto_or_too_high),
        cmocka_unit_test(the_camera_glides_up_and_down_stairs),
        cmocka_unit_test(a_drop_is_a_fall_that_cannot_be_climbed_back),
        cmocka_unit_test(a_low_ceiling_is_passed_crouching_and_keeps_the_player_down),
        cmocka_unit_test(a_lift_carries_the_player_and_goes_back_after_it_is_left),
        cmocka_unit_test(a_lift_stops_rather_than_crush),
        cmocka_unit_test(a_portal_turns_and_raises_the_player_and_no_frame_lies_between),
        cmocka_unit_test(a_door_beyond_a_portal_is_opened_through_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
