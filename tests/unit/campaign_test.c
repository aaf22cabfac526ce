// Campaigns, copies of games, and what an embedder can read of one.
#include <pthread.h>
#include <stdlib.h>

#include "cub3d.h"
#include "support/counting_allocator.h"
#include "support/memory_fs.h"
#include "support/test.h"

#define SECOND_LEVEL                                                                               \
    MEMORY_FS_HEADER "TILE w item held weapon=gun ammo=9 damage=5 spread=0|TILE X exit|"           \
                     "TILE g enemy texture=west.xpm health=10 speed=0 damage=0 drops=a|"           \
                     "TILE a item texture=west.xpm armour=7|11111111|1ED0g0X1|11111111"

typedef struct fixture {
    memory_fs memory_fs;
    counting_allocator counts;
    cub_campaign *campaign;
    cub_game *game;
} fixture;

static cub_campaign *load(fixture *f) {
    const cub_reader reader = memory_fs_reader(&f->memory_fs);
    const cub_allocator allocator = counting_allocator_interface(&f->counts);
    cub_campaign *campaign;
    const cub_scene_options options = {.reader = &reader, .allocator = &allocator};
    assert_int_equal(cub_campaign_load("maze.cub", &options, NULL, &campaign), CUB_OK);
    return campaign;
}

static void walk_to_exit(cub_game *game) {
    for (int i = 0; i < 600 && cub_game_progress(game).phase == CUB_PHASE_PLAYING; i++) {
        cub_game_step(game, &(cub_input){.buttons = CUB_FORWARD});
    }
}

static int set_up(void **state) {
    fixture *f = *state = calloc(1, sizeof *f);
    memory_fs_put_scene(&f->memory_fs,
                        "TILE k item texture=west.xpm key=red|TILE X exit next=two.cub|"
                        "11111|1EkX1|11111");
    memory_fs_put_lines(&f->memory_fs, "two.cub", SECOND_LEVEL);
    f->campaign = load(f);
    assert_int_equal(cub_campaign_start(f->campaign, &f->game), CUB_OK);
    walk_to_exit(f->game);
    return 0;
}

static int tear_down(void **state) {
    fixture *f = *state;
    cub_game_destroy(f->game);
    cub_campaign_destroy(f->campaign);
    assert_int_equal(f->counts.live, 0);
    memory_fs_clear(&f->memory_fs);
    free(f);
    return 0;
}

static void a_level_that_fails_to_load_can_be_tried_again(void **state) {
    fixture *f = *state;
    assert_string_equal(cub_game_destination(f->game), "two.cub");
    const uint64_t hash = cub_game_hash(f->game);
    memory_fs_put_text(&f->memory_fs, "two.cub", "half written");
    assert_int_equal(cub_game_travel(f->game, NULL), CUB_INVALID);
    memory_fs_put_lines(&f->memory_fs, "two.cub", SECOND_LEVEL);
    cub_status status;
    size_t allowed = 0;
    do {
        assert_int_equal(cub_game_hash(f->game), hash);
        f->counts.refuse = f->counts.requests + ++allowed;
        status = cub_game_travel(f->game, NULL);
    } while (status == CUB_NO_MEMORY);
    assert_int_equal(status, CUB_OK);
    assert_int_equal(cub_game_progress(f->game).level, 2);
    assert_int_equal(cub_game_progress(f->game).previous_tally.items_taken, 1);
    assert_string_equal(cub_game_key(f->game, 0), "red");
}

static void a_copy_goes_on_alike_and_a_reset_starts_over(void **state) {
    fixture *f = *state;
    cub_game *copy;
    assert_int_equal(cub_campaign_start(f->campaign, &copy), CUB_OK);
    const uint64_t new_hash = cub_game_hash(copy);
    assert_int_equal(cub_game_travel(f->game, NULL), CUB_OK);
    assert_int_equal(cub_game_copy(copy, f->game), CUB_OK);
    const size_t requests = f->counts.requests;
    const cub_input input = {.buttons = CUB_FORWARD | CUB_USE | CUB_FIRE};
    for (int i = 0; i < 200; i++) {
        assert_int_equal(cub_game_copy(copy, f->game), CUB_OK);
        cub_game_step(f->game, &input);
        assert_int_not_equal(cub_game_hash(copy), cub_game_hash(f->game));
        cub_game_step(copy, &input);
        assert_int_equal(cub_game_hash(copy), cub_game_hash(f->game));
    }
    assert_int_equal(f->counts.requests, requests);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(cub_game_reset(copy), CUB_OK);
        assert_int_equal(cub_game_hash(copy), new_hash);
        walk_to_exit(copy);
    }
    cub_game_destroy(copy);
}

static void reloading_keeps_the_level_and_the_player(void **state) {
    fixture *f = *state;
    assert_int_equal(cub_game_travel(f->game, NULL), CUB_OK);
    assert_int_equal(cub_game_place(f->game, (cub_pose){3.5, 1.5, 10}), CUB_OK);
    memory_fs_put_lines(&f->memory_fs, "two.cub",
                        MEMORY_FS_HEADER "TILE X exit|111111|1E00X1|111111");
    cub_campaign *edited = load(f);
    assert_int_equal(cub_game_reload(f->game, edited, NULL), CUB_OK);
    cub_campaign_destroy(f->campaign);
    f->campaign = edited;
    assert_string_equal(cub_game_level_path(f->game), "two.cub");
    assert_int_equal(cub_game_enemy_count(f->game), 0);
    assert_true(cub_game_player(f->game).x == 3.5 && cub_game_player(f->game).heading == 10);
    assert_string_equal(cub_game_key(f->game, 0), "red");
}

static void the_events_tell_the_story_of_a_level(void **state) {
    fixture *f = *state;
    cub_game *game = f->game;
    assert_int_equal(cub_game_travel(game, NULL), CUB_OK);
    static const struct {
        cub_event_kind kind;
        char tile;
        uint32_t amount;
    } expected[] = {{CUB_EVENT_LEVEL_START, 0, 2},   {CUB_EVENT_DOOR_OPENS, 'D', 0},
                    {CUB_EVENT_ENEMY_HIT, 'g', 5},   {CUB_EVENT_ENEMY_HIT, 'g', 5},
                    {CUB_EVENT_ENEMY_DEATH, 'g', 0}, {CUB_EVENT_PICKUP, 'a', 0},
                    {CUB_EVENT_EXIT, 'X', 0}};
    const size_t count = sizeof expected / sizeof *expected;
    size_t seen = 0;
    for (int tick = 0; tick < 900 && seen < count; tick++) {
        cub_event e;
        for (size_t i = 0; cub_game_event(game, i, &e); i++) {
            if (e.kind != CUB_EVENT_SHOT && e.kind != CUB_EVENT_DOOR_SHUTS) {
                assert_true(seen < count);
                assert_int_equal(e.kind, expected[seen].kind);
                assert_int_equal(e.tile, expected[seen].tile);
                assert_int_equal(e.amount, expected[seen++].amount);
            }
        }
        cub_game_step(game, &(cub_input){.buttons = CUB_FORWARD | CUB_USE | CUB_FIRE});
    }
    assert_int_equal(seen, count);
    assert_int_equal(cub_game_progress(game).phase, CUB_PHASE_FINISHED);
    cub_enemy enemy;
    cub_item item;
    assert_true(cub_game_enemy(game, 0, &enemy) && !cub_game_enemy(game, 1, &enemy));
    assert_true(enemy.state == CUB_ENEMY_DEAD && enemy.x == 4.5 && enemy.full_health == 10);
    assert_true(cub_game_item(game, 0, &item) && !cub_game_item(game, 1, &item));
    assert_true(item.was_dropped && item.is_taken && item.armour == 7 && item.x == 4.5);
}

static void *play_first_level(void *campaign) {
    cub_game *game;
    if (cub_campaign_start(campaign, &game) == CUB_OK) {
        walk_to_exit(game);
        cub_game_travel(game, NULL);
    }
    return game;
}

static void threads_that_share_a_campaign_share_its_levels(void **state) {
    (void)state;
    enum { THREADS = 4 };
    cub_campaign *campaign;
    assert_int_equal(cub_campaign_load("tests/fixtures/save-1/one.cub", NULL, NULL, &campaign),
                     CUB_OK);
    pthread_t threads[THREADS];
    void *games[THREADS];
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, play_first_level, campaign), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i], &games[i]), 0);
        assert_int_equal(cub_game_progress(games[i]).level, 2);
        assert_ptr_equal(cub_game_scene(games[i]), cub_game_scene(games[0]));
    }
    for (int i = 0; i < THREADS; i++) {
        cub_game_destroy(games[i]);
    }
    cub_campaign_destroy(campaign);
}

#define AT_THE_EXIT(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_THE_EXIT(a_level_that_fails_to_load_can_be_tried_again),
        AT_THE_EXIT(a_copy_goes_on_alike_and_a_reset_starts_over),
        AT_THE_EXIT(reloading_keeps_the_level_and_the_player),
        AT_THE_EXIT(the_events_tell_the_story_of_a_level),
        cmocka_unit_test(threads_that_share_a_campaign_share_its_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
