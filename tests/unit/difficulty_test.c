// The three difficulties, and the totals of a whole game.
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "support/game_fixture.h"
#include "support/memory_sink.h"
#include "support/test.h"

static const cub_difficulty in_order[] = {CUB_DIFFICULTY_EASY, CUB_DIFFICULTY_NORMAL,
                                          CUB_DIFFICULTY_HARD};

static void start(game_fixture *p, cub_difficulty difficulty, const char *scene) {
    *p = (game_fixture){0};
    play_start(p, scene);
    assert_int_equal(cub_game_set_difficulty(p->game, difficulty), CUB_OK);
}

static int ticks_until_hurt(game_fixture *p) {
    const uint32_t health = cub_game_player(p->game).health;
    int ticks = 0;
    for (; ticks < 1000 && cub_game_player(p->game).health == health; ticks++) {
        play_hold(p, 1, 0);
    }
    return ticks;
}

// A blow follows the one before after the reload and the windup: 60 and 30 ticks, or 40 and 20.
static void blows_hurt_more_and_come_sooner(void **state) {
    (void)state;
    const uint32_t damages[] = {5, 10, 15};
    const int periods[] = {90, 90, 60};
    for (size_t i = 0; i < COUNT_OF(in_order); i++) {
        game_fixture p;
        start(&p, in_order[i], "TILE g enemy texture=west.xpm range=2 windup=0.5|1111|1Eg1|1111");
        ticks_until_hurt(&p);
        assert_int_equal(cub_game_player(p.game).health, 100 - damages[i]);
        assert_int_equal(ticks_until_hurt(&p), periods[i]);
        cub_enemy e;
        assert_true(cub_game_enemy(p.game, 0, &e) && e.health == 30);
        play_end(&p);
    }
}

// Its blows are of 1 each, so this fails if each is rounded by itself.
static void a_harmful_floor_changes_its_rate(void **state) {
    (void)state;
    const uint32_t damages[] = {15, 30, 45};
    for (size_t i = 0; i < COUNT_OF(in_order); i++) {
        game_fixture p;
        start(&p, in_order[i], "TILE l floor damage=3|1111|1El1|1111");
        assert_int_equal(cub_game_place(p.game, (cub_pose){2.5, 1.5, 0}), CUB_OK);
        play_hold(&p, 600, 0);
        assert_int_equal(cub_game_player(p.game).health, 100 - damages[i]);
        play_end(&p);
    }
}

static void only_easy_changes_what_items_give(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(in_order); i++) {
        game_fixture p;
        start(&p, in_order[i],
              "TILE i item texture=west.xpm health=10 ammo=5 armour=8|1111|1Ei1|1111");
        play_hold(&p, 20, CUB_FORWARD);
        const cub_player has = cub_game_player(p.game);
        assert_int_equal(has.health, i == 0 ? 115 : 110);
        assert_int_equal(has.ammunition, i == 0 ? 58 : 55);
        assert_int_equal(has.armour, 8);
        play_end(&p);
    }
}

static void it_is_chosen_before_the_first_tick_and_outlasts_a_reset(void **state) {
    (void)state;
    game_fixture p;
    start(&p, CUB_DIFFICULTY_HARD, "TILE X exit|1111|1EX1|1111");
    assert_int_equal(cub_game_set_difficulty(p.game, (cub_difficulty)3), CUB_BAD_ARGUMENT);
    assert_null(cub_difficulty_name((cub_difficulty)3));
    play_hold(&p, 1, 0);
    assert_int_equal(cub_game_set_difficulty(p.game, CUB_DIFFICULTY_EASY), CUB_BAD_ARGUMENT);
    assert_int_equal(cub_game_reset(p.game), CUB_OK);
    assert_string_equal(cub_difficulty_name(cub_game_difficulty(p.game)), "hard");
    play_end(&p);
}

static cub_status load_demo(memory_fs *d, const char *text, cub_report *report, cub_demo **demo) {
    memory_fs_put_lines(d, "a.demo", text);
    const cub_reader reader = memory_fs_reader(d);
    return cub_demo_load("a.demo", &(cub_scene_options){.reader = &reader}, report, demo);
}

static void a_demo_records_it(void **state) {
    (void)state;
    memory_fs d = {0};
    memory_fs_put_scene(&d, "TILE X exit|1111|1EX1|1111");
    cub_campaign *campaign = memory_fs_load_campaign(&d);
    cub_game *game;
    assert_int_equal(cub_campaign_start(campaign, &game), CUB_OK);
    assert_int_equal(cub_game_set_difficulty(game, CUB_DIFFICULTY_EASY), CUB_OK);
    memory_sink m = {0};
    cub_recording *recording;
    const cub_recording_options options = {.sink = memory_sink_open(&m)};
    assert_int_equal(cub_recording_create(game, &options, &recording), CUB_OK);
    assert_int_equal(cub_recording_finish(recording, game), CUB_OK);
    assert_non_null(strstr(m.text, "\ndifficulty easy\n"));
    cub_game_destroy(game);

    cub_demo *demo;
    assert_int_equal(load_demo(&d, m.text, NULL, &demo), CUB_OK);
    assert_int_equal(cub_demo_start(demo, campaign, NULL, &game), CUB_OK);
    assert_int_equal(cub_game_difficulty(game), CUB_DIFFICULTY_EASY);
    assert_int_equal(cub_demo_verify(demo, game, NULL), CUB_OK);
    cub_demo_destroy(demo);
    cub_recording_destroy(recording);
    cub_game_destroy(game);
    cub_campaign_destroy(campaign);
    memory_fs_clear(&d);
    free(m.text);
}

static void a_faulty_line_in_a_demo_is_located(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"cub3D-demo 2|scene maze.cub|difficulty brutal", "'brutal' is not a difficulty"},
        {"cub3D-demo 1|scene maze.cub|difficulty hard", "a demo of version 1 has no difficulty"},
        {"cub3D-demo 2|from maze.cub|difficulty hard", "the save decides the difficulty"},
        {"cub3D-demo 2|difficulty easy|difficulty hard|scene maze.cub", "was already given"}};
    memory_fs d = {0};
    memory_fs_put_text(&d, "maze.cub", "");
    cub_report *report;
    assert_int_equal(cub_report_create(NULL, &report), CUB_OK);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cub_demo *demo;
        assert_int_equal(load_demo(&d, cases[i][0], report, &demo), CUB_INVALID);
        assert_int_equal(cub_report_finding(report, 0)->line, 3);
        assert_non_null(strstr(cub_report_finding(report, 0)->message, cases[i][1]));
    }
    cub_report_destroy(report);
    memory_fs_clear(&d);
}

// Returns how many ticks it took.
static uint64_t hold_until(cub_game *game, uint32_t buttons, cub_phase phase) {
    uint64_t ticks = 0;
    for (; cub_game_progress(game).phase != phase; ticks++) {
        assert_true(ticks < 1000);
        cub_game_step(game, &(cub_input){.buttons = buttons});
    }
    return ticks;
}

// The item of the second level is taken twice, but counts once.
static void the_totals_span_levels_deaths_and_reloads(void **state) {
    (void)state;
    memory_fs d = {0};
#define COIN "TILE i item texture=west.xpm score=7|"
    memory_fs_put_scene(&d, COIN "TILE X exit next=two.cub|111111|1iEiX1|111111");
    memory_fs_put_lines(&d, "two.cub",
                        MEMORY_FS_HEADER COIN "TILE X exit|TILE l floor damage=999|"
                                              "111111|1XEil1|111111");
    cub_campaign *campaign = memory_fs_load_campaign(&d);
    cub_game *game;
    assert_int_equal(cub_campaign_start(campaign, &game), CUB_OK);
    assert_int_equal(cub_game_set_difficulty(game, CUB_DIFFICULTY_HARD), CUB_OK);
    uint64_t ticks = hold_until(game, CUB_FORWARD, CUB_PHASE_LEAVING);
    assert_int_equal(cub_game_travel(game, NULL), CUB_OK);
    assert_int_equal(cub_game_totals(game).levels, 1);
    ticks += hold_until(game, CUB_FORWARD, CUB_PHASE_DEAD);
    assert_int_equal(cub_game_reload(game, campaign, NULL), CUB_OK);
    ticks += hold_until(game, CUB_FORWARD, CUB_PHASE_DEAD);
    for (int i = 0; i < 60; i++) {
        cub_game_step(game, NULL);
    }
    hold_until(game, CUB_USE, CUB_PHASE_PLAYING);
    for (int i = 0; i < 15; i++, ticks++) {
        cub_game_step(game, &(cub_input){.buttons = CUB_FORWARD});
    }
    ticks += hold_until(game, CUB_BACK, CUB_PHASE_FINISHED);
    cub_game_step(game, NULL);

    const cub_totals t = cub_game_totals(game);
    assert_int_equal(t.tally.ticks, ticks);
    assert_true(t.tally.items_taken == 2 && t.tally.items == 3);
    assert_true(t.levels == 2 && t.deaths == 2 && t.score == 14);
    assert_int_equal(t.difficulty, CUB_DIFFICULTY_HARD);
    cub_game_destroy(game);
    cub_campaign_destroy(campaign);
    memory_fs_clear(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blows_hurt_more_and_come_sooner),
        cmocka_unit_test(a_harmful_floor_changes_its_rate),
        cmocka_unit_test(only_easy_changes_what_items_give),
        cmocka_unit_test(it_is_chosen_before_the_first_tick_and_outlasts_a_reset),
        cmocka_unit_test(a_demo_records_it),
        cmocka_unit_test(a_faulty_line_in_a_demo_is_located),
        cmocka_unit_test(the_totals_span_levels_deaths_and_reloads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
