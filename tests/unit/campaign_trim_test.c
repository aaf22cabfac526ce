// cub_campaign_trim: which levels a campaign keeps, and which it must read again.
#include "support/playthrough.h"
#include "support/test.h"

static void expect_next_title(playthrough *p, const char *title) {
    play_hold(p, 30, CUB_FORWARD);
    assert_int_equal(cub_game_travel(p->game, NULL), CUB_OK);
    assert_string_equal(cub_scene_title(cub_game_scene(p->game)), title);
}

#define LEVEL(title, next) DISK_HEADER "TITLE " title "|TILE X exit next=" next "|1111|1EX1|1111"

static void only_the_first_level_and_the_current_one_are_kept(void **state) {
    (void)state;
    playthrough p = {0};
    disk_put_walls(&p.disk);
    disk_put_lines(&p.disk, "maze.cub", LEVEL("One", "two.cub"));
    disk_put_lines(&p.disk, "two.cub", LEVEL("Two", "three.cub"));
    disk_put_lines(&p.disk, "three.cub", LEVEL("Three", "maze.cub"));
    cub_campaign *campaign = disk_load_campaign(&p.disk);
    assert_int_equal(cub_campaign_start(campaign, &p.game), CUB_OK);
    expect_next_title(&p, "Two");
    expect_next_title(&p, "Three");

    cub_campaign_trim(campaign, p.game);
    disk_put_lines(&p.disk, "maze.cub", LEVEL("New one", "two.cub"));
    disk_put_lines(&p.disk, "two.cub", LEVEL("New two", "three.cub"));
    disk_put_lines(&p.disk, "three.cub", LEVEL("New three", "maze.cub"));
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
