// The calls of internal/preview.h.
#include "internal/preview.h"
#include "support/game_fixture.h"
#include "support/test.h"

static cub_campaign *load(memory_fs *fs, const char *path, cub_report *report) {
    const cub_reader reader = memory_fs_reader(fs);
    const cub_scene_options options = {.reader = &reader, .guess = true};
    cub_campaign *campaign;
    assert_int_equal(cub_preview_load(path, &options, report, &campaign), CUB_OK);
    return campaign;
}

static void a_level_loads_though_the_next_has_no_map(void **state) {
    (void)state;
    memory_fs fs = {0};
    memory_fs_put_scene(&fs, "HINT Go east|TILE X exit next=two.cub|11111|10kX1|11111");
    memory_fs_put_lines(&fs, "two.cub", "no map");
    cub_report *report;
    assert_int_equal(cub_report_create(NULL, &report), CUB_OK);
    cub_campaign *campaign = load(&fs, "maze.cub", report);
    assert_int_equal(cub_report_guesses(report, NULL), 2);
    assert_int_equal(cub_report_guesses(report, "player-missing"), 1);

    assert_string_equal(cub_preview_hint(campaign), "Go east");
    assert_int_equal(cub_preview_set_hint(campaign, "Go on"), CUB_OK);
    assert_string_equal(cub_preview_hint(campaign), "Go on");
    cub_campaign_destroy(campaign);
    cub_report_destroy(report);
    memory_fs_clear(&fs);
}

static void a_reload_moves_the_player_with_the_map(void **state) {
    (void)state;
    static const struct {
        const char *map;
        int32_t columns, rows;
        double x, y;
    } edits[] = {
        {"1|  11111|  100W1|  11111", 2, 1, 3.25, 2.5},
        {"1|  11111|  110W1|  11111", 2, 1, 4.5, 2.5}, // a wall is in the way
        {"111|1W1|111", -2, 0, 1.5, 1.5},              // the place has left the map
    };
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++) {
        game_fixture p = {0};
        play_start(&p, "11111|100W1|11111");
        assert_int_equal(cub_game_place(p.game, (cub_pose){1.25, 1.5, 30}), CUB_OK);
        memory_fs_put_scene(&p.memory_fs, edits[i].map);
        cub_campaign *edited = load(&p.memory_fs, "maze.cub", NULL);
        assert_int_equal(cub_preview_reload(p.game, edited, edits[i].columns, edits[i].rows),
                         CUB_OK);
        const cub_pose at = cub_game_pose(p.game);
        assert_true(at.x == edits[i].x && at.y == edits[i].y && at.heading == 30);
        play_end(&p);
        cub_campaign_destroy(edited);
    }
}

#define COIN "TILE c item texture=north.xpm score=5|"

static void a_restart_keeps_only_what_was_carried_in(void **state) {
    (void)state;
    game_fixture p = {0};
    memory_fs_put_scene(&p.memory_fs, COIN "TILE X exit next=two.cub|11111|1EcX1|11111");
    memory_fs_put_lines(&p.memory_fs, "two.cub", MEMORY_FS_HEADER COIN "1111|1Ec1|1111");
    cub_campaign *one = load(&p.memory_fs, "maze.cub", NULL);
    assert_int_equal(cub_campaign_start(one, &p.game), CUB_OK);
    assert_int_equal(cub_preview_travel(p.game, one), CUB_BAD_ARGUMENT);
    play_hold(&p, 60, CUB_FORWARD);
    cub_campaign *two = load(&p.memory_fs, cub_game_destination(p.game), NULL);
    assert_int_equal(cub_preview_travel(p.game, two), CUB_OK);
    cub_campaign_destroy(one);

    play_hold(&p, 60, CUB_FORWARD);
    assert_int_equal(cub_game_player(p.game).score, 10);
    cub_preview_restart(p.game);
    assert_int_equal(cub_game_player(p.game).score, 5);
    assert_int_equal(cub_game_progress(p.game).level, 2);
    assert_true(cub_game_pose(p.game).x == 1.5);
    play_end(&p);
    cub_campaign_destroy(two);
}

static void a_level_loaded_alone_can_belong_to_an_episode(void **state) {
    (void)state;
    memory_fs fs = {0};
    memory_fs_put_scene(&fs, "GAME Tiny|TILE X exit next=two.cub|1111|1EX1|1111");
    memory_fs_put_lines(&fs, "two.cub", MEMORY_FS_HEADER "111|1E1|111");
    cub_campaign *one = load(&fs, "maze.cub", NULL);
    cub_campaign *two = load(&fs, "two.cub", NULL);
    cub_game *game;
    cub_menu *menu;
    assert_int_equal(cub_campaign_start(two, &game), CUB_OK);
    assert_int_equal(cub_menu_create(NULL, &menu), CUB_OK);
    cub_preview_set_episode(game, one);
    cub_menu_open(menu, game, CUB_MENU_TITLE);
    assert_string_equal(cub_menu_describe(menu, game), "Tiny: New game");
    assert_string_equal(cub_game_level_path(game), "two.cub");
    cub_menu_destroy(menu);
    cub_game_destroy(game);
    cub_campaign_destroy(two);
    cub_campaign_destroy(one);
    memory_fs_clear(&fs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_loads_though_the_next_has_no_map),
        cmocka_unit_test(a_reload_moves_the_player_with_the_map),
        cmocka_unit_test(a_restart_keeps_only_what_was_carried_in),
        cmocka_unit_test(a_level_loaded_alone_can_belong_to_an_episode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
