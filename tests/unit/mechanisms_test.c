// Switches, plates, channels, teleporters, harmful floors, signs, windows and bars.
#include "game/step.h"
#include "support/game_fixture.h"
#include "support/test.h"

#define GATE "TILE G door texture=west.xpm receives=gate|"
#define LEVER "TILE s switch texture=west.xpm sends=gate|"

// Returns how many events of a kind there were.
static int hold_and_count(game_fixture *p, int ticks, uint32_t buttons, cub_event_kind kind) {
    int count = 0;
    for (int i = 0; i < ticks; i++) {
        play_hold(p, 1, buttons);
        cub_event e;
        for (size_t k = 0; cub_game_event(p->game, k, &e); k++) {
            count += e.kind == kind;
        }
    }
    return count;
}

static void place(game_fixture *p, double x, double heading) {
    assert_int_equal(cub_game_place(p->game, (cub_pose){x, 1.5, heading}), CUB_OK);
}

static void a_gate_opens_for_its_switch_alone_and_stays_open(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, GATE LEVER "111111|sE0G01|111111");
    assert_int_equal(hold_and_count(&p, 90, CUB_FORWARD | CUB_USE, CUB_EVENT_DOOR_OPENS), 0);
    place(&p, 1.5, 270);
    play_hold(&p, 1, 0);
    assert_int_equal(hold_and_count(&p, 600, CUB_USE, CUB_EVENT_PULSE), 1);
    assert_true(game_view(p.game, 0).switches[0]);
    play_hold(&p, 1, 0);
    assert_int_equal(hold_and_count(&p, 90, CUB_USE | CUB_BACK, CUB_EVENT_PULSE), 1);
    assert_false(game_view(p.game, 0).switches[0]);
    assert_int_equal(player_position(p.game).x, 4800000);
    play_end(&p);
}

static void a_switch_is_out_of_reach_from_far_below_or_above_or_behind_a_window(void **state) {
    (void)state;
    static const char *const scenes[] = {
        GATE LEVER "111111|s0WG01|111111||FLOORS 0.25|......|.2....|......",
        GATE LEVER
        "111111|s0WG01|111111||FLOORS 1|......|.3....|......||CEILINGS 1|......|.55...|......",
        GATE LEVER
        "111111|s0WG01|111111||FLOORS 1|......|..3...|......||CEILINGS 1|......|.55...|......",
        GATE LEVER "TILE w window texture=west.xpm|111111|swWG01|111111",
    };
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        game_fixture p = {0};
        play_start(&p, scenes[i]);
        place(&p, 2.3, 270);
        assert_int_equal(hold_and_count(&p, 1, CUB_USE, CUB_EVENT_PULSE), i == 0);
        play_end(&p);
    }
}

static void a_plate_sends_each_time_that_it_is_stepped_onto(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(
        &p,
        "TILE p floor sends=up|TILE L floor rises=1 speed=8 receives=up|1111111|1Ep00L1|1111111");
    assert_int_equal(hold_and_count(&p, 40, CUB_FORWARD, CUB_EVENT_PULSE), 1);
    assert_int_equal(hold_and_count(&p, 600, 0, CUB_EVENT_LIFT), 0);
    assert_int_equal(p.game->lift_rises[0].now, CELL);
    assert_int_equal(hold_and_count(&p, 40, CUB_BACK, CUB_EVENT_LIFT), 1);
    assert_int_equal(p.game->lift_rises[0].now, 0);
    assert_int_equal(hold_and_count(&p, 25, CUB_FORWARD | CUB_RUN | CUB_JUMP, CUB_EVENT_PULSE), 0);
    play_end(&p);
}

static void an_item_sends_when_taken_and_an_enemy_when_it_dies(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, GATE "TILE i item texture=west.xpm score=1 sends=gate|111111|1EiG01|111111");
    assert_int_equal(hold_and_count(&p, 60, CUB_FORWARD, CUB_EVENT_DOOR_OPENS), 1);
    play_end(&p);
    play_start(&p, GATE "TILE g enemy texture=west.xpm sends=gate|1111111|1E0gG01|1111111");
    assert_int_equal(hold_and_count(&p, 10, CUB_FIRE, CUB_EVENT_DOOR_OPENS), 0);
    assert_int_equal(hold_and_count(&p, 30, CUB_FIRE, CUB_EVENT_DOOR_OPENS), 1);
    play_end(&p);
}

static void a_teleporter_works_again_once_it_has_been_left(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "TILE t floor teleport=a|11111111|1Et10t01|11111111");
    assert_int_equal(hold_and_count(&p, 10, CUB_FORWARD, CUB_EVENT_TELEPORT), 1);
    assert_true(cub_game_is_animating(p.game));
    assert_int_equal(game_view(p.game, CELL / 2).camera.x, 5500000);
    assert_int_equal(game_view(p.game, 0).camera.heading, QUARTER_TURN);
    assert_int_equal(hold_and_count(&p, 60, CUB_JUMP, CUB_EVENT_TELEPORT), 0);
    assert_int_equal(hold_and_count(&p, 60, CUB_FORWARD, CUB_EVENT_TELEPORT), 0);
    assert_int_equal(hold_and_count(&p, 20, CUB_BACK, CUB_EVENT_TELEPORT), 1);
    assert_int_equal(vec2_cell(player_position(p.game)).x, 2);
    play_end(&p);
}

static void a_harmful_floor_deals_its_damage_for_each_second(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "TILE ~ floor damage=20|11111|1E~01|11111");
    place(&p, 2.5, 90);
    play_hold(&p, 120, 0);
    assert_int_equal(cub_game_player(p.game).health, 60);
    assert_int_equal(hold_and_count(&p, 200, 0, CUB_EVENT_PLAYER_DEATH), 1);
    play_end(&p);
}

static void words_show_for_a_while_when_a_cell_is_used_or_stepped_on(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "TILE ? wall says=Wall|TILE ! floor says=Floor|11111|1E!0?|11111");
    assert_null(game_view(p.game, 0).hud.words);
    assert_int_equal(hold_and_count(&p, 60, CUB_FORWARD, CUB_EVENT_WORDS), 1);
    assert_string_equal(game_view(p.game, 0).hud.words, "Floor");
    assert_int_equal(hold_and_count(&p, 11, CUB_USE, CUB_EVENT_WORDS), 1);
    assert_string_equal(game_view(p.game, 0).hud.words, "Wall");
    assert_int_equal(game_view(p.game, 0).hud.words_age, 10);
    assert_true(cub_game_is_animating(p.game));
    play_hold(&p, 4 * CUB_TICKS_PER_SECOND, 0);
    assert_null(game_view(p.game, 0).hud.words);
    assert_false(cub_game_is_animating(p.game));
    play_end(&p);
}

static void windows_and_bars_stop_bodies_but_not_shots(void **state) {
    (void)state;
    static const char *const scenes[] = {
        "TILE w window texture=west.xpm|TILE g enemy texture=west.xpm|1111111|1E0w0g1|1111111",
        "TILE w door bars key=a texture=west.xpm|TILE g enemy "
        "texture=west.xpm|1111111|1E0w0g1|1111111",
    };
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        game_fixture p = {0};
        play_start(&p, scenes[i]);
        play_hold(&p, 120, CUB_FORWARD);
        assert_int_equal(player_position(p.game).x, 2800000);
        assert_int_equal(p.game->enemies[0].at.x, 4200000);
        assert_int_equal(hold_and_count(&p, 60, CUB_FIRE, CUB_EVENT_ENEMY_DEATH), 1);
        play_end(&p);
    }
}

static void an_item_in_a_pit_is_not_taken_from_its_edge(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "TILE i item texture=west.xpm score=1|1111|1Ei1|1111||FLOORS "
                   "1|....|.2..|....||CEILINGS 1|....|.33.|....");
    assert_int_equal(hold_and_count(&p, 12, CUB_FORWARD, CUB_EVENT_PICKUP), 0);
    assert_int_equal(vec2_cell(player_position(p.game)).x, 2);
    assert_int_equal(hold_and_count(&p, 60, CUB_FORWARD, CUB_EVENT_PICKUP), 1);
    play_end(&p);
}

static void no_gun_is_shown_where_there_is_nothing_to_shoot(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "TILE X exit|11111|1E0X1|11111");
    assert_null(game_view(p.game, 0).hud.weapon);
    assert_int_equal(hold_and_count(&p, 1, CUB_FIRE, CUB_EVENT_SHOT), 1);
    play_end(&p);
    play_start(&p, "TILE g enemy texture=west.xpm|11111|1E0g1|11111");
    assert_non_null(game_view(p.game, 0).hud.weapon);
    play_end(&p);
}

static uint64_t hash_of(const char *scene) {
    game_fixture p = {0};
    play_start(&p, scene);
    const uint64_t hash = cub_scene_hash(p.scene);
    play_end(&p);
    return hash;
}

static void a_scenes_hash_has_all_that_decides_play(void **state) {
#define MAP "|111111|1Ea0a1|111111"
    (void)state;
    static const char *const scenes[] = {
        "TILE a floor" MAP,
        "TILE a floor" MAP "||FLOORS 0.25|......|..1...|......",
        "TILE a floor" MAP "||CEILINGS 0.25|......|..5...|......",
        "TILE a floor damage=1" MAP,
        "TILE a floor damage=2" MAP,
        "TILE a floor teleport=a" MAP,
        "TILE a floor says=Hello" MAP,
        "TILE a floor rises=1" MAP,
        "TILE a floor rises=2" MAP,
        "TILE a floor rises=1 raised" MAP,
        "TILE a floor rises=1 wait=1" MAP,
        "TILE a floor rises=1 speed=2" MAP,
        "TILE a floor rises=1 sends=a receives=a" MAP,
        "TILE a window texture=west.xpm" MAP,
        "TILE a door texture=west.xpm" MAP,
        "TILE a door texture=west.xpm bars" MAP,
    };
    uint64_t hashes[COUNT_OF(scenes)];
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        hashes[i] = hash_of(scenes[i]);
        for (size_t k = 0; k < i; k++) {
            assert_int_not_equal(hashes[i], hashes[k]);
        }
    }
    assert_int_equal(hash_of("TILE a floor says=Hello" MAP),
                     hash_of("TILE a floor says=Goodbye" MAP));
#undef MAP
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gate_opens_for_its_switch_alone_and_stays_open),
        cmocka_unit_test(a_switch_is_out_of_reach_from_far_below_or_above_or_behind_a_window),
        cmocka_unit_test(a_plate_sends_each_time_that_it_is_stepped_onto),
        cmocka_unit_test(an_item_sends_when_taken_and_an_enemy_when_it_dies),
        cmocka_unit_test(a_teleporter_works_again_once_it_has_been_left),
        cmocka_unit_test(a_harmful_floor_deals_its_damage_for_each_second),
        cmocka_unit_test(words_show_for_a_while_when_a_cell_is_used_or_stepped_on),
        cmocka_unit_test(windows_and_bars_stop_bodies_but_not_shots),
        cmocka_unit_test(an_item_in_a_pit_is_not_taken_from_its_edge),
        cmocka_unit_test(no_gun_is_shown_where_there_is_nothing_to_shoot),
        cmocka_unit_test(a_scenes_hash_has_all_that_decides_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
