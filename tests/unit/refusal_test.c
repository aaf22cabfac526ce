// What the library says to a caller's mistakes, and to files and sinks that let it down.
#include <string.h>

#include "cub3d_internal.h"
#include "support/game_fixture.h"
#include "support/test.h"

static void bad_arguments_are_refused(void **state) {
    (void)state;
    const cub_scene_options bad[] = {{.legend_count = 1}, {.rules = (cub_rules)CUB_RULE_SET_COUNT}};
    cub_scene *scene;
    cub_demo *demo;
    cub_game *game;
    assert_int_equal(cub_scene_load(NULL, NULL, NULL, &scene), CUB_BAD_ARGUMENT);
    assert_int_equal(cub_demo_load(NULL, NULL, NULL, &demo), CUB_BAD_ARGUMENT);
    assert_int_equal(cub_game_create(NULL, &game), CUB_BAD_ARGUMENT);
    for (size_t i = 0; i < 2; i++) {
        assert_int_equal(cub_scene_load("a.cub", &bad[i], NULL, &scene), CUB_BAD_ARGUMENT);
        assert_int_equal(cub_demo_load("a.demo", &bad[i], NULL, &demo), CUB_BAD_ARGUMENT);
    }
    assert_true(!scene && !demo && !game);

    cub_checker *checker;
    cub_fixed_text result;
    assert_int_equal(cub_checker_create(NULL, &checker), CUB_OK);
    assert_int_equal(cub_checker_fix(checker, NULL, NULL, &result), CUB_BAD_ARGUMENT);
    assert_int_equal(result.size, 0);
    cub_checker_destroy(checker);
}

static void forbid(void *context, const char *path, cub_file_info *info) {
    (void)context, (void)path;
    info->kind = CUB_FILE_FORBIDDEN;
}

static bool fail_to_read(void *context, const char *path, void *bytes, size_t size) {
    (void)context, (void)path, (void)bytes, (void)size;
    return false;
}

static void assert_unreadable(cub_reader reader, const char *message, const char *help) {
    cub_report *report;
    cub_scene *scene;
    assert_int_equal(cub_report_create(NULL, &report), CUB_OK);
    assert_int_equal(
        cub_scene_load("maze.cub", &(cub_scene_options){.reader = &reader}, report, &scene),
        CUB_INVALID);
    assert_string_equal(cub_report_finding(report, 0)->message, message);
    assert_non_null(strstr(cub_report_finding(report, 0)->help, help));
    cub_report_destroy(report);
}

static void the_trouble_with_a_file_is_named(void **state) {
    (void)state;
    memory_fs d = {0};
    memory_fs_put_scene(&d, "111|1N1|111");
    cub_reader reader = memory_fs_reader(&d);
    reader.read = fail_to_read;
    assert_unreadable(reader, "'maze.cub' could not be read", "check the disk");
    reader.inspect = forbid;
    assert_unreadable(reader, "'maze.cub' may not be read", "permissions");
    memory_fs_clear(&d);
}

static void count_visit(void *visits, const char *name) {
    (void)name;
    ++*(int *)visits;
}

// As when a file shrinks or vanishes after it was inspected.
static void the_system_reader_fails_cleanly(void **state) {
    (void)state;
    const cub_reader *reader = cub_system_reader();
    char bytes[1 << 14];
    assert_true(reader->read(NULL, "LICENSE", bytes, 10));
    assert_false(reader->read(NULL, "LICENSE", bytes, sizeof bytes));
    assert_false(reader->read(NULL, "no such file", bytes, 1));
    assert_false(reader->read(NULL, ".", bytes, 1));
    int visits = 0;
    reader->list(NULL, "no such folder", count_visit, &visits);
    assert_int_equal(visits, 0);
}

typedef struct tape {
    char bytes[256];
    size_t length, room;
} tape;

static bool write_to_tape(void *context, const void *bytes, size_t count) {
    tape *t = context;
    assert_true(t->room > 0); // nothing is written after a refusal
    if (t->length + count > t->room) {
        t->room = 0;
        return false;
    }
    memcpy(t->bytes + t->length, bytes, count);
    t->length += count;
    return true;
}

static bool record(tape *t, const cub_game *game) {
    cub_recording *recording;
    const cub_status status = cub_recording_create(
        game, &(cub_recording_options){.sink = {write_to_tape, t}}, &recording);
    if (status != CUB_OK) {
        assert_int_equal(status, CUB_WRITE_FAILED);
        return false;
    }
    const bool goes_on = cub_recording_add(recording, &(cub_input){.buttons = CUB_JUMP}, game);
    const bool is_whole = cub_recording_finish(recording, game) == CUB_OK;
    assert_false(cub_recording_add(recording, NULL, game));
    cub_recording_destroy(recording);
    assert_true(goes_on || !is_whole);
    return is_whole;
}

static void a_recorder_notices_a_sink_that_fills_anywhere(void **state) {
    (void)state;
    game_fixture p = {0};
    const char *const legends[] = {"a#b.legend", "\t\xFF.legend"};
    memory_fs_put_walls(&p.memory_fs);
    memory_fs_put_lines(&p.memory_fs, "my maze.cub", MEMORY_FS_HEADER "111|1N1|111");
    memory_fs_put_text(&p.memory_fs, legends[0], "TITLE A\n");
    memory_fs_put_text(&p.memory_fs, legends[1], "TILE X exit\n");
    const cub_reader reader = memory_fs_reader(&p.memory_fs);
    const cub_scene_options options = {.legends = legends, .legend_count = 2, .reader = &reader};
    cub_campaign *campaign;
    assert_int_equal(cub_campaign_load("my maze.cub", &options, NULL, &campaign), CUB_OK);
    assert_int_equal(cub_campaign_start(campaign, &p.game), CUB_OK);
    tape whole = {.room = sizeof whole.bytes - 1};
    assert_true(record(&whole, p.game));
    assert_non_null(
        strstr(whole.bytes,
               "scene \"my maze.cub\"\nlegend \"a#b.legend\"\nlegend \"\\x09\\xFF.legend\"\n"));
    for (size_t room = 1; room < whole.length; room++) {
        assert_false(record(&(tape){.room = room}, p.game));
    }
    assert_int_equal(cub_write_printable("abc", 3, (cub_sink){write_to_tape, &(tape){.room = 1}}),
                     CUB_WRITE_FAILED);
    assert_int_equal(cub_write_printable("abc", 3, (cub_sink){0}), CUB_BAD_ARGUMENT);
    assert_string_equal(cub_status_name(CUB_NO_MEMORY), "out of memory");
    assert_string_equal(cub_status_name((cub_status)99), "unknown status");
    assert_int_equal(cub_game_place(p.game, (cub_pose){1.5, 1.5, 90}), CUB_OK);
    cub_recording *refused;
    const cub_recording_options to_tape = {.sink = {write_to_tape, &whole}};
    assert_int_equal(cub_recording_create(p.game, &to_tape, &refused), CUB_BAD_ARGUMENT);
    play_end(&p);
    cub_campaign_destroy(campaign);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(the_trouble_with_a_file_is_named),
        cmocka_unit_test(the_system_reader_fails_cleanly),
        cmocka_unit_test(a_recorder_notices_a_sink_that_fills_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
