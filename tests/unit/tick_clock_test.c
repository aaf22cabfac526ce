#include "player/tick_clock.h"

#include "cub3d.h"
#include "support/test.h"

#include <math.h>

static const uint64_t second = 1000000000;
static const uint64_t epoch = 123456789012345;

// Holds keys for the second that ends just before the 61st tick, as the main loop would.
static cub_pose pose_after_one_second(const cub_scene *scene, uint64_t frames) {
    cub_game *game;
    assert_int_equal(cub_game_create(scene, &game), CUB_OK);
    tick_clock clock = tick_clock_start(epoch);
    for (uint64_t frame = 0; frame <= frames; frame++) {
        const uint64_t now = epoch + (second - 1) * frame / frames;
        for (uint32_t due = tick_clock_advance(&clock, now); due > 0; due--) {
            cub_game_step(game, &(cub_input){.buttons = CUB_FORWARD | CUB_TURN_RIGHT});
        }
    }
    const cub_pose pose = cub_game_pose(game);
    cub_game_destroy(game);
    return pose;
}

static void speed_does_not_depend_on_the_frame_rate(void **state) {
    (void)state;
    cub_scene *scene;
    assert_int_equal(cub_scene_load("assets/sample/maze.cub", NULL, NULL, &scene), CUB_OK);
    const cub_pose usual = pose_after_one_second(scene, 60);
    assert_true(usual.heading == 150);
    const uint64_t rates[] = {7, 30, 59, 144, 1000};
    for (size_t i = 0; i < sizeof rates / sizeof rates[0]; i++) {
        const cub_pose pose = pose_after_one_second(scene, rates[i]);
        assert_memory_equal(&pose, &usual, sizeof pose);
    }
    cub_scene_destroy(scene);
}

static void the_first_tick_is_due_at_once(void **state) {
    (void)state;
    tick_clock clock = tick_clock_start(epoch);
    assert_int_equal(tick_clock_advance(&clock, epoch), 1);
    assert_int_equal(tick_clock_advance(&clock, epoch), 0);
}

// With `ticks` run and a lag of `lag`, the frame shows the game at `ticks - lag`.
static void frames_show_time_passing_evenly(void **state) {
    (void)state;
    tick_clock clock = tick_clock_start(epoch);
    uint32_t ticks = 0;
    for (uint32_t ms = 0; ms < 1000; ms += 7) {
        ticks += tick_clock_advance(&clock, epoch + ms * (second / 1000));
        const double lag = tick_clock_lag(&clock);
        assert_true(lag > 0 && lag <= 1);
        assert_true(fabs(ticks - lag - ms * 0.06) < 1e-9);
    }
}

static void an_hour_has_no_drift(void **state) {
    (void)state;
    tick_clock clock = tick_clock_start(epoch);
    uint32_t ticks = 0;
    for (uint64_t frame = 0; frame <= 3600 * 144; frame++) {
        ticks += tick_clock_advance(&clock, epoch + frame * second / 144);
    }
    assert_int_equal(ticks, 1 + 3600 * 60);
}

static void a_stall_is_not_made_up(void **state) {
    (void)state;
    const uint64_t next_day = epoch + 24 * 3600 * second;
    tick_clock clock = tick_clock_start(epoch);
    assert_int_equal(tick_clock_advance(&clock, next_day), TICK_CLOCK_MAX_DUE);
    assert_int_equal(tick_clock_advance(&clock, next_day + second / 10), 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_does_not_depend_on_the_frame_rate),
        cmocka_unit_test(the_first_tick_is_due_at_once),
        cmocka_unit_test(frames_show_time_passing_evenly),
        cmocka_unit_test(an_hour_has_no_drift),
        cmocka_unit_test(a_stall_is_not_made_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
