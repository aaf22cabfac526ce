// The health with which a player starts a level again.
#include "cub3d.h"
#include "support/game_fixture.h"
#include "support/test.h"

#define WITH_EXIT "|TILE X exit next=second.cub|"

// Lingers in the first level, walks to its exit, dies in the second, and starts that again.
static void expect_health(const char *first_level, uint32_t on_arrival, uint32_t on_restart) {
    game_fixture p = {0};
    memory_fs_put_lines(&p.memory_fs, "second.cub",
                        MEMORY_FS_HEADER
                        "TILE k enemy texture=north.xpm damage=999|1111|1Ek1|1111");
    memory_fs_put_scene(&p.memory_fs, first_level);
    cub_campaign *campaign = memory_fs_load_campaign(&p.memory_fs);
    assert_int_equal(cub_campaign_start(campaign, &p.game), CUB_OK);
    play_hold(&p, 180, 0);
    play_hold(&p, 60, CUB_FORWARD);
    assert_int_equal(cub_game_travel(p.game, NULL), CUB_OK);
    assert_int_equal(cub_game_progress(p.game).level, 2);
    assert_int_equal(cub_game_player(p.game).health, on_arrival);

    play_hold(&p, 180, 0);
    assert_int_equal(cub_game_progress(p.game).phase, CUB_PHASE_DEAD);
    play_hold(&p, 1, CUB_USE);
    assert_int_equal(cub_game_player(p.game).health, on_restart);
    play_end(&p);
    cub_campaign_destroy(campaign);
}

static void a_player_who_arrived_wounded_is_healed(void **state) {
    (void)state;
    // One blow lands after two seconds, and the next would come too late.
    expect_health("TILE k enemy texture=north.xpm damage=70 range=2 speed=0 reload=6" WITH_EXIT
                  "11111|1kEX1|11111",
                  30, 100);
}

static void a_player_who_arrived_with_more_keeps_it(void **state) {
    (void)state;
    expect_health("TILE h item texture=north.xpm health=25" WITH_EXIT "11111|1EhX1|11111", 125,
                  125);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_who_arrived_wounded_is_healed),
        cmocka_unit_test(a_player_who_arrived_with_more_keeps_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
