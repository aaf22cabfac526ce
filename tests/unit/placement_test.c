// Where a reload, and cub_game_place, may put the player.
#include <stdio.h>

#include "cub3d.h"
#include "support/counting_allocator.h"
#include "support/game_fixture.h"
#include "support/test.h"

#define TILES                                                                                      \
    "TILE s sprite texture=north.xpm solid|TILE g enemy texture=north.xpm sight=0|"                \
    "TILE k item texture=north.xpm key=red|TILE R door key=red|TILE B door key=blue|TILE X exit|"
#define BEFORE TILES "111111111|1Ek000001|100000001|111111111"

static void assert_pose(cub_pose got, double x, double y, double heading) {
    assert_float_equal(got.x, x, 1e-6);
    assert_float_equal(got.y, y, 1e-6);
    assert_float_equal(got.heading, heading, 1e-6);
}

// The player takes the red key, and stands at 5.4,1.5 looking west when the map changes.
static void expect_after_reload(const char *rows, double x, double y) {
    game_fixture old = {0};
    play_start(&old, BEFORE);
    play_hold(&old, 30, CUB_FORWARD);
    assert_int_equal(cub_game_place(old.game, (cub_pose){5.4, 1.5, 270}), CUB_OK);

    char text[512];
    snprintf(text, sizeof text, TILES "%s", rows);
    memory_fs_put_scene(&old.memory_fs, text);
    cub_campaign *edited = memory_fs_load_campaign(&old.memory_fs);
    assert_int_equal(cub_game_reload(old.game, edited, NULL), CUB_OK);
    assert_pose(cub_game_pose(old.game), x, y, 270);
    assert_string_equal(cub_game_key(old.game, 0), "red");
    play_hold(&old, 20, CUB_FORWARD);
    assert_float_equal(cub_game_pose(old.game).x, x - 1, 1e-3);
    play_end(&old);
    cub_campaign_destroy(edited);
}

static void a_reload_leaves_the_player_on_free_floor_in_place(void **state) {
    (void)state;
    expect_after_reload("111111111|1Ek000s01|100000001|111111111", 5.4, 1.5);
    expect_after_reload("111111111|1Ek00D001|100000001|111111111", 5.4, 1.5);
    expect_after_reload("111111111|1Ek00R001|100000001|111111111", 5.4, 1.5);
}

static void a_reload_moves_the_player_out_of_whatever_appears(void **state) {
    (void)state;
    expect_after_reload("111111111|1Ek00s001|100000001|111111111", 4.5, 1.5);
    expect_after_reload("111111111|1Ek001001|100000001|111111111", 4.5, 1.5);
    expect_after_reload("111111111|1Ek00B001|100000001|111111111", 4.5, 1.5);
    expect_after_reload("111111111|1Ek00g001|100000001|111111111", 4.5, 1.5);
    expect_after_reload("11111|1Ek01|11111", 3.5, 1.5);
}

static void the_new_place_is_neither_a_trap_nor_an_exit(void **state) {
    (void)state;
    expect_after_reload("111111111|1Ek0s0s01|10000s001|111111111", 4.5, 2.5);
    expect_after_reload("111111111|1Ek01s001|100001111|111111111", 4.5, 2.5);
    expect_after_reload("111111111|1Ek0Xs101|100000001|111111111", 5.5, 2.5);
    expect_after_reload("111111111|1Ek0Bs001|1000B0001|111111111", 3.5, 1.5);
    expect_after_reload("111111111|1Ek0Rs101|1R0000001|111111111", 5.5, 2.5);
}

static void a_reload_knows_heights_portals_and_teleporters(void **state) {
    (void)state;
    // The floor rises, the ceiling comes down, and then the place becomes a pit.
    expect_after_reload("111111111|1Ek000001|111111111||FLOORS 0.25|.........|....111..|.........",
                        5.4, 1.5);
    expect_after_reload(
        "111111111|1Ek000001|111111111||CEILINGS 0.25|.........|.....1...|.........", 4.5, 1.5);
    expect_after_reload("111111111|1Ek000001|111111111||FLOORS 1|.........|.2222.22.|.........",
                        4.5, 1.5);
    // The nearest floor is on a ledge out of reach, or beyond a portal or a teleporter.
    expect_after_reload("111111111|1Ek00s001|111111111||FLOORS 0.5|.........|....1....|.........",
                        3.5, 1.5);
    expect_after_reload("TILE P portal link=a|11111111|1EP11s11|11Pk0011|11111111", 5.5, 2.5);
    expect_after_reload("TILE t floor teleport=a|11111111|1Et11s11|111t00k1|11111111", 5.5, 2.5);
}

static void a_reload_that_runs_out_of_memory_says_so(void **state) {
    (void)state;
    game_fixture old = {0};
    play_start(&old, "11111|1E001|11111");
    play_hold(&old, 40, CUB_FORWARD);
    memory_fs_put_scene(&old.memory_fs, "11111|1E011|11111");
    const cub_reader reader = memory_fs_reader(&old.memory_fs);
    counting_allocator counter = {0};
    const cub_allocator allocator = counting_allocator_interface(&counter);
    const cub_scene_options options = {.reader = &reader, .allocator = &allocator};
    cub_campaign *edited;
    assert_int_equal(cub_campaign_load("maze.cub", &options, NULL, &edited), CUB_OK);
    size_t failures = 0;
    for (cub_status status = CUB_NO_MEMORY; status != CUB_OK; failures += status != CUB_OK) {
        counter.refuse = counter.requests + failures + 1;
        status = cub_game_reload(old.game, edited, NULL);
        assert_true(status == CUB_OK || status == CUB_NO_MEMORY);
        assert_pose(cub_game_pose(old.game), status == CUB_OK ? 2.5 : 3.5, 1.5, 90);
    }
    assert_true(failures >= 2);
    play_end(&old);
    cub_campaign_destroy(edited);
}

static void nobody_is_placed_in_a_solid_sprite_or_a_shut_door(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, TILES "1111111|1ED0Bs1|1111111");
    const cub_pose door = {2.5, 1.5, 0};
    const cub_pose refused[] = {door, {4.1, 1.5, 0}, {5.5, 1.5, 0}};
    const uint64_t hash = cub_game_hash(p.game);
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(cub_game_place(p.game, refused[i]), CUB_BAD_ARGUMENT);
        assert_int_equal(cub_game_hash(p.game), hash);
    }
    play_hold(&p, 60, CUB_USE);
    assert_int_equal(cub_game_place(p.game, door), CUB_OK);
    play_end(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reload_leaves_the_player_on_free_floor_in_place),
        cmocka_unit_test(a_reload_moves_the_player_out_of_whatever_appears),
        cmocka_unit_test(the_new_place_is_neither_a_trap_nor_an_exit),
        cmocka_unit_test(a_reload_knows_heights_portals_and_teleporters),
        cmocka_unit_test(a_reload_that_runs_out_of_memory_says_so),
        cmocka_unit_test(nobody_is_placed_in_a_solid_sprite_or_a_shut_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
