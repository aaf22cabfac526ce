// cub_campaign_trim: which levels a campaign keeps, and which it must read again.
#include "support/game_fixture.h"
#include "support/test.h"

static void expect_next_title(game_fixture *p, const char *title) {
    play_hold(p, 30, CUB_FORWARD);
    assert_int_equal(cub_game_travel(p->game, NULL), CUB_OK);
    assert_string_equal(cub_scene_title(cub_game_scene(p->game)), title);
}

#define LEVEL(title, next)                                                                         \
    MEMORY_FS_HEADER "TITLE " title "|TILE X exit next=" next "|1111|1EX1|1111"

static void only_the_first_level_and_the_current_one_are_kept(void **state) {
    (void)state;
    game_fixture p = {0};
    memory_fs_put_walls(&p.memory_fs);
    memory_fs_put_lines(&p.memory_fs, "maze.cub", LEVEL("One", "two.cub"));
    memory_fs_put_lines(&p.memory_fs, "two.cub", LEVEL("Two", "three.cub"));
    memory_fs_put_lines(&p.memory_fs, "three.cub", LEVEL("Three", "maze.cub"));
    cub_campaign *campaign = memory_fs_load_campaign(&p.memory_fs);
    assert_int_equal(cub_campaign_start(campaign, &p.game), CUB_OK);
    expect_next_title(&p, "Two");
    expect_next_title(&p, "Three");

    cub_campaign_trim(campaign, p.game);
    memory_fs_put_lines(&p.memory_fs, "maze.cub", LEVEL("New one", "two.cub"));
    memory_fs_put_lines(&p.memory_fs, "two.cub", LEVEL("New two", "three.cub"));
    memory_fs_put_lines(&p.memory_fs, "three.cub", LEVEL("New three", "maze.cub"));
    expect_next_title(&p, "One");
    expect_next_title(&p, "New two");
    expect_next_title(&p, "Three");
    play_end(&p);
    cub_campaign_trim(campaign, NULL);
    cub_campaign_destroy(campaign);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_first_level_and_the_current_one_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
