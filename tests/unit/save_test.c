// Saves, and demos that start from them.
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "cub3d_internal.h"
#include "game/state.h"
#include "support/counting_allocator.h"
#include "support/game_fixture.h"
#include "support/memory_sink.h"
#include "support/test.h"

#define SECOND_LEVEL MEMORY_FS_HEADER "TILE a item texture=west.xpm armour=9|TILE X exit|"

typedef struct fixture {
    memory_fs memory_fs;
    cub_reader reader;
    cub_scene_options options;
    cub_report *report;
    cub_campaign *campaign;
    cub_game *game;
} fixture;

static void walk(fixture *f, int ticks) {
    for (int i = 0; i < ticks; i++) {
        cub_game_step(f->game, &(cub_input){.buttons = CUB_FORWARD});
        assert_int_equal(cub_game_travel(f->game, NULL), CUB_OK);
    }
}

static void write_save(memory_fs *d, const cub_game *game, const char *path, size_t divisor) {
    memory_sink m = {0};
    assert_int_equal(cub_game_save(game, path, memory_sink_open(&m)), CUB_OK);
    memory_fs_put(d, path, m.text, m.size / divisor);
    free(m.text);
}

// The player has brought a key to the second level, and found armour there.
static int set_up(void **state) {
    fixture *f = *state = calloc(1, sizeof *f);
    memory_fs_put_scene(&f->memory_fs,
                        "TILE k item texture=west.xpm key=red|TILE X exit next=two.cub|"
                        "11111|1EkX1|11111");
    memory_fs_put_lines(&f->memory_fs, "two.cub", SECOND_LEVEL "1111111|1Ea00X1|1111111");
    f->reader = memory_fs_reader(&f->memory_fs);
    f->options.reader = &f->reader;
    assert_int_equal(cub_report_create(NULL, &f->report), CUB_OK);
    assert_int_equal(cub_campaign_load("maze.cub", &f->options, NULL, &f->campaign), CUB_OK);
    assert_int_equal(cub_campaign_start(f->campaign, &f->game), CUB_OK);
    walk(f, 60);
    assert_int_equal(cub_game_player(f->game).armour, 9);
    return 0;
}

static int tear_down(void **state) {
    fixture *f = *state;
    cub_game_destroy(f->game);
    cub_campaign_destroy(f->campaign);
    cub_report_destroy(f->report);
    memory_fs_clear(&f->memory_fs);
    free(f);
    return 0;
}

static const char *first_code(const fixture *f) {
    const cub_finding *found = cub_report_finding(f->report, 0);
    return found ? found->code : "none";
}

// Into a campaign of its own, as a new process would.
static cub_status restore(fixture *f, const char *path) {
    cub_save *save;
    cub_campaign *campaign = NULL;
    cub_game *game = NULL;
    cub_status status = cub_save_load(path, &f->options, f->report, &save);
    if (status == CUB_OK) {
        status =
            cub_campaign_load(cub_save_scene_path(save), cub_save_options(save), NULL, &campaign);
    }
    if (status == CUB_OK) {
        status = cub_save_restore(save, campaign, f->report, &game);
    }
    cub_save_destroy(save);
    cub_game_destroy(game ? f->game : NULL);
    cub_campaign_destroy(game ? f->campaign : campaign);
    f->campaign = game ? campaign : f->campaign;
    f->game = game ? game : f->game;
    return status;
}

static void a_save_names_its_levels_from_its_own_folder(void **state) {
    fixture *f = *state;
    memory_sink m = {0};
    assert_int_equal(cub_game_save(f->game, "saves/./a/../quick.save", memory_sink_open(&m)),
                     CUB_OK);
    const char start[] = "cub3D-save 1\nscene ../maze.cub\nlevel ../two.cub\n";
    assert_memory_equal(m.text, start, sizeof start - 1);
    assert_int_equal(cub_game_save(f->game, "../quick.save", memory_sink_open(&m)),
                     CUB_BAD_ARGUMENT);
    free(m.text);
}

static void any_changed_byte_is_refused(void **state) {
    fixture *f = *state;
    memory_sink m = {0};
    assert_int_equal(cub_game_save(f->game, NULL, memory_sink_open(&m)), CUB_OK);
    for (size_t i = 0; i < m.size; i++) {
        m.text[i] ^= 1;
        memory_fs_put(&f->memory_fs, "a.save", m.text, m.size);
        m.text[i] ^= 1;
        assert_int_equal(restore(f, "a.save"), CUB_INVALID);
        assert_string_equal(first_code(f), "save-invalid");
    }
    free(m.text);
    memory_fs_put_text(&f->memory_fs, "a.save", "cub3D-save 2\n");
    assert_int_equal(restore(f, "a.save"), CUB_INVALID);
    assert_string_equal(cub_report_finding(f->report, 0)->help, "use a newer cub3D");
}

static void an_edited_level_starts_afresh_with_what_the_player_brought(void **state) {
    fixture *f = *state;
    write_save(&f->memory_fs, f->game, "a.save", 1);
    memory_fs_put_lines(&f->memory_fs, "two.cub", SECOND_LEVEL "1111111|10Ea0X1|1111111");
    assert_int_equal(restore(f, "a.save"), CUB_OK);
    assert_string_equal(first_code(f), "save-differs");
    assert_int_equal(cub_report_total(f->report, CUB_WARNING), 1);
    assert_string_equal(cub_game_key(f->game, 0), "red");
    assert_int_equal(cub_game_player(f->game).armour, 0);
    assert_int_equal(cub_game_progress(f->game).level, 2);
    assert_true(cub_game_pose(f->game).x == 2.5);
}

static void restoring_survives_each_failed_allocation(void **state) {
    fixture *f = *state;
    write_save(&f->memory_fs, f->game, "a.save", 1);
    const uint64_t hash = cub_game_hash(f->game);
    counting_allocator counts = {0};
    const cub_allocator allocator = counting_allocator_interface(&counts);
    f->options.allocator = &allocator;
    cub_status status;
    do {
        assert_int_equal(counts.live, 0);
        counts = (counting_allocator){.refuse = counts.refuse + 1};
        status = restore(f, "a.save");
    } while (status == CUB_NO_MEMORY);
    assert_int_equal(status, CUB_OK);
    assert_int_equal(cub_game_hash(f->game), hash);
    cub_game_destroy(f->game);
    cub_campaign_destroy(f->campaign);
    f->game = NULL;
    f->campaign = NULL;
    assert_int_equal(counts.live, 0);
}

// With `saves`, the game is saved and restored at every 100th tick.
static cub_status replay(const char *path, const cub_scene_options *options, cub_report *report,
                         memory_fs *saves, uint64_t *hash) {
    cub_demo *demo;
    cub_campaign *campaign = NULL;
    cub_game *game = NULL;
    cub_status status = cub_demo_load(path, options, report, &demo);
    if (status == CUB_OK) {
        assert_int_equal(
            cub_campaign_load(cub_demo_scene_path(demo), cub_demo_options(demo), NULL, &campaign),
            CUB_OK);
        status = cub_demo_start(demo, campaign, report, &game);
    }
    for (cub_input input; status == CUB_OK && cub_demo_next(demo, &input);) {
        cub_game_step(game, &input);
        if (saves && cub_game_ticks(game) % 100 == 0) {
            write_save(saves, game, "a.save", 1);
            assert_true(saves->files[0].size < 64 * 1024);
            memory_fs_put_text(saves, cub_demo_scene_path(demo), "");
            memory_fs_put_text(saves, cub_game_level_path(game), "");
            const cub_reader reader = memory_fs_reader(saves);
            const uint64_t before = cub_game_hash(game);
            cub_game_destroy(game);
            cub_save *save;
            assert_int_equal(
                cub_save_load("a.save", &(cub_scene_options){.reader = &reader}, NULL, &save),
                CUB_OK);
            assert_int_equal(cub_save_restore(save, campaign, NULL, &game), CUB_OK);
            assert_int_equal(cub_game_hash(game), before);
            cub_save_destroy(save);
        }
        assert_int_equal(cub_game_travel(game, NULL), CUB_OK);
        status = cub_demo_verify(demo, game, report);
    }
    *hash = game ? cub_game_hash(game) : 0;
    cub_game_destroy(game);
    cub_campaign_destroy(campaign);
    cub_demo_destroy(demo);
    return status;
}

static void restoring_at_every_100th_tick_of_the_campaign_changes_nothing(void **state) {
    (void)state;
    memory_fs saves = {0};
    uint64_t hashes[2];
    assert_int_equal(replay("assets/campaign.demo", NULL, NULL, NULL, &hashes[0]), CUB_OK);
    assert_int_equal(replay("assets/campaign.demo", NULL, NULL, &saves, &hashes[1]), CUB_OK);
    assert_int_equal(hashes[0], hashes[1]);
    memory_fs_clear(&saves);
}

static void the_kept_files_of_these_versions_still_play(void **state) {
    fixture *f = *state;
    uint64_t hashes[2];
    assert_int_equal(replay("tests/fixtures/demo-2/whole.demo", NULL, NULL, NULL, &hashes[0]),
                     CUB_OK);
    assert_int_equal(
        replay("tests/fixtures/demo-2/from-save.demo", NULL, f->report, NULL, &hashes[1]), CUB_OK);
    assert_string_equal(first_code(f), "none");
    assert_int_equal(hashes[0], hashes[1]);
}

static void the_kept_demo_of_every_mechanism_plays_with_and_without_saves(void **state) {
    (void)state;
    const char *const path = "tests/fixtures/demo-2/mechanisms.demo";
    memory_fs saves = {0};
    uint64_t hashes[2];
    assert_int_equal(replay(path, NULL, NULL, NULL, &hashes[0]), CUB_OK);
    assert_int_equal(replay(path, NULL, NULL, &saves, &hashes[1]), CUB_OK);
    assert_int_equal(hashes[0], hashes[1]);
    memory_fs_clear(&saves);
}

static void assert_same_game(const cub_game *a, const cub_game *b) {
    assert_int_equal(a->layout.size, b->layout.size);
    assert_memory_equal(a->state, b->state, a->layout.size);
    assert_string_equal(a->previous_title, b->previous_title);
}

// One game is played through, and the other is replaced by its own save after every tick. It reads
// a sign, is shoved, dies, starts again, changes level and finishes.
static void a_save_at_any_tick_gives_the_same_state(void **state) {
    (void)state;
    memory_fs d = {0};
    memory_fs_put_scene(&d, "TILE s floor says=Hello|TILE X exit next=two.cub|11111|1EsX1|11111");
    memory_fs_put_lines(&d, "two.cub",
                        MEMORY_FS_HEADER "ENDING Done|TILE X exit|TILE s floor says=Again|"
                                         "TILE g enemy texture=west.xpm damage=40 push=1 speed=0 "
                                         "range=3 reload=0.1|1111111|1Es00X1|111g111|1111111");
    cub_campaign *campaign = memory_fs_load_campaign(&d);
    cub_game *games[2];
    for (size_t i = 0; i < 2; i++) {
        assert_int_equal(cub_campaign_start(campaign, &games[i]), CUB_OK);
        assert_int_equal(cub_game_set_difficulty(games[i], CUB_DIFFICULTY_HARD), CUB_OK);
    }
    for (int tick = 0; tick < 400; tick++) {
        const uint32_t buttons = tick < 60     ? CUB_FORWARD
                                 : tick < 240  ? 0
                                 : tick == 240 ? CUB_USE
                                               : CUB_FORWARD | CUB_RUN;
        for (size_t i = 0; i < 2; i++) {
            assert_int_equal(cub_game_travel(games[i], NULL), CUB_OK);
            cub_game_step(games[i], &(cub_input){.buttons = buttons});
            cub_game_explore(games[i]);
        }
        cub_game *restored = play_save_and_restore(&d, campaign, games[1]);
        cub_game_destroy(games[1]);
        games[1] = restored;
        assert_same_game(games[0], games[1]);
    }
    assert_int_equal(cub_game_progress(games[1]).phase, CUB_PHASE_FINISHED);
    assert_int_equal(cub_game_totals(games[1]).deaths, 1);
    cub_game_destroy(games[0]);
    cub_game_destroy(games[1]);
    cub_campaign_destroy(campaign);
    memory_fs_clear(&d);
}

static void a_summary_reads_no_level(void **state) {
    fixture *f = *state;
    write_save(&f->memory_fs, f->game, "a.save", 1);
    memory_fs_put_text(&f->memory_fs, "two.cub", "not a level");
    cub_save *save;
    assert_int_equal(cub_save_load("a.save", &f->options, NULL, &save), CUB_OK);
    const cub_save_summary s = cub_save_summarize(save);
    assert_string_equal(s.title, "two");
    assert_string_equal(s.level_path, "two.cub");
    assert_true(s.level == 2 && s.ticks == 60 && !s.is_finished);
    assert_int_equal(s.difficulty, CUB_DIFFICULTY_NORMAL);
    cub_save_destroy(save);
}

static void the_kept_save_has_its_difficulty_and_journal(void **state) {
    fixture *f = *state;
    f->options.reader = NULL;
    assert_int_equal(restore(f, "tests/fixtures/save-1/journal.save"), CUB_OK);
    assert_string_equal(first_code(f), "none");
    assert_int_equal(cub_game_difficulty(f->game), CUB_DIFFICULTY_HARD);
    assert_string_equal(cub_game_note(f->game, 0), "Mind the wind.");
    assert_true(cub_game_has_seen(f->game, 5, 1) && !cub_game_has_seen(f->game, 1, 3));
    assert_true(f->game->state->shove.x < 0);
}

static void a_recording_can_start_from_a_save(void **state) {
    fixture *f = *state;
    write_save(&f->memory_fs, f->game, "a.save", 1);
    memory_sink m = {0};
    cub_recording_options options = {.sink = memory_sink_open(&m)};
    cub_recording *recording;
    assert_int_equal(cub_recording_create(f->game, &options, &recording), CUB_BAD_ARGUMENT);
    options.from = "a.save";
    assert_int_equal(cub_recording_create(f->game, &options, &recording), CUB_OK);
    for (int i = 0; i < 10; i++) {
        walk(f, 1);
        assert_true(cub_recording_add(recording, &(cub_input){.buttons = CUB_FORWARD}, f->game));
    }
    memory_sink ending = {0};
    assert_int_equal(cub_recording_peek_ending(recording, NULL, memory_sink_open(&ending)), CUB_OK);
    assert_string_equal(ending.text, "10 forward\n");
    assert_int_equal(cub_recording_finish(recording, f->game), CUB_OK);
    assert_false(cub_recording_add(recording, &(cub_input){.advance = CUB_UNIT + 1}, f->game));
    cub_recording_destroy(recording);
    memory_fs_put_text(&f->memory_fs, "a.demo", m.text);
    uint64_t hash;
    assert_int_equal(replay("a.demo", &f->options, NULL, NULL, &hash), CUB_OK);
    assert_int_equal(hash, cub_game_hash(f->game));
    free(ending.text);
    free(m.text);

    memory_fs_put_lines(&f->memory_fs, "a.demo", "cub3D-demo 1|from a.save");
    assert_int_equal(replay("a.demo", &f->options, NULL, NULL, &hash), CUB_INVALID);
    memory_fs_put_lines(&f->memory_fs, "a.demo", "cub3D-demo 2|from a.save|scene maze.cub");
    assert_int_equal(replay("a.demo", &f->options, NULL, NULL, &hash), CUB_INVALID);
}

static void the_examples_of_the_rules_do_what_they_say(void **state) {
    fixture *f = *state;
    write_save(&f->memory_fs, f->game, "old.save", 1);
    memory_fs_put_lines(&f->memory_fs, "two.cub", SECOND_LEVEL "1111111|10Ea0X1|1111111");
    assert_int_equal(restore(f, "old.save"), CUB_OK);
    write_save(&f->memory_fs, f->game, "good.save", 1);
    write_save(&f->memory_fs, f->game, "cut.save", 2);
    static const char *const codes[] = {"save-invalid", "save-differs"};
    for (size_t i = 0; i < 2 * COUNT_OF(codes); i++) {
        const cub_rule *r = cub_rule_find(codes[i / 2]);
        const cub_example *example = i % 2 ? &r->bad : &r->good;
        memory_fs_put(&f->memory_fs, example->file, example->bytes, example->size);
        uint64_t hash;
        replay(example->file, &f->options, f->report, NULL, &hash);
        assert_string_equal(first_code(f), i % 2 ? r->code : "none");
    }
}

#define WITH_GAME(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_GAME(a_save_names_its_levels_from_its_own_folder),
        WITH_GAME(any_changed_byte_is_refused),
        WITH_GAME(an_edited_level_starts_afresh_with_what_the_player_brought),
        WITH_GAME(restoring_survives_each_failed_allocation),
        cmocka_unit_test(the_kept_demo_of_every_mechanism_plays_with_and_without_saves),
        cmocka_unit_test(restoring_at_every_100th_tick_of_the_campaign_changes_nothing),
        WITH_GAME(the_kept_files_of_these_versions_still_play),
        cmocka_unit_test(a_save_at_any_tick_gives_the_same_state),
        WITH_GAME(a_summary_reads_no_level),
        WITH_GAME(the_kept_save_has_its_difficulty_and_journal),
        WITH_GAME(a_recording_can_start_from_a_save),
        WITH_GAME(the_examples_of_the_rules_do_what_they_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
