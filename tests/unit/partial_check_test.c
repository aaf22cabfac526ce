// What the checker and a document tell an editor: absent files, guesses, and where a line belongs.
#include <string.h>

#include "internal/document.h"
#include "support/counting_allocator.h"
#include "support/memory_fs.h"
#include "support/test.h"

#define ROOM "111|1N1|111|"

typedef struct fixture {
    memory_fs memory_fs;
    cub_reader reader;
    cub_scene_options options;
    cub_checker *checker;
    cub_report *faults, *absent;
} fixture;

static int set_up(void **state) {
    fixture *f = *state = test_calloc(1, sizeof *f);
    memory_fs_put_walls(&f->memory_fs);
    f->reader = memory_fs_reader(&f->memory_fs);
    f->options.reader = &f->reader;
    return cub_checker_create(NULL, &f->checker) != CUB_OK ||
           cub_report_create(NULL, &f->faults) != CUB_OK ||
           cub_report_create(NULL, &f->absent) != CUB_OK;
}

static int tear_down(void **state) {
    fixture *f = *state;
    cub_report_destroy(f->faults);
    cub_report_destroy(f->absent);
    cub_checker_destroy(f->checker);
    memory_fs_clear(&f->memory_fs);
    test_free(f);
    return 0;
}

static void check(fixture *f, const char *path, const char *text, size_t faults, size_t absent) {
    memory_fs_put_lines(&f->memory_fs, path, text);
    cub_checker_check_partial(f->checker, path, &f->options, f->faults, f->absent);
    assert_int_equal(cub_report_total(f->faults, CUB_ERROR), faults);
    assert_int_equal(cub_report_total(f->absent, CUB_ERROR), absent);
}

static cub_finding_notes notes_at(const cub_report *report, size_t index) {
    assert_non_null(cub_report_finding(report, index));
    return cub_finding_notes_of(cub_report_finding(report, index));
}

static void only_a_path_that_a_file_would_mend_is_absent(void **state) {
    fixture *f = *state;
    check(f, "maps/a.cub",
          "NO ../n.xpm|SO /s.xpm|WE ~/w.xpm|EA art\\e.xpm|F 1,2,3|C 1,2,3|"
          "TILE x exit next=a/|TILE y exit next=a/.|TILE z exit next=a/..|MUSIC m.ogg|" ROOM,
          5, 3);
    assert_string_equal(notes_at(f->absent, 0).absent_path, "maps/../n.xpm");
    assert_string_equal(notes_at(f->absent, 1).absent_path, "/s.xpm");
    assert_string_equal(notes_at(f->absent, 2).absent_path, "maps/m.ogg");
    assert_string_equal(notes_at(f->faults, 0).absent_path, "");
}

static void findings_of_other_files_know_the_line_that_leads_there(void **state) {
    fixture *f = *state;
    check(f, "a.legend", "TILE w wall texture=North.xpm|TILE k wal|", 1, 0);
    assert_true(notes_at(f->faults, 0).has_fix);
    memory_fs_put_lines(&f->memory_fs, "b.cub", MEMORY_FS_HEADER "SKY sky.png|" ROOM);
    const char scene[] = MEMORY_FS_HEADER "USE a.legend|TILE X exit next=b.cub|1111|1NX1|1111|";
    check(f, "a.cub", scene, 1, 1);
    assert_int_equal(notes_at(f->faults, 1).leading_line, 7);
    assert_false(notes_at(f->faults, 0).has_fix);
    assert_int_equal(notes_at(f->absent, 0).leading_line, 8);

    memory_fs_put_lines(&f->memory_fs, "b.cub", MEMORY_FS_HEADER "111|1N0|111|");
    check(f, "a.cub", scene, 2, 0);
    const cub_finding_notes exit = notes_at(f->faults, 2);
    assert_string_equal(exit.cause_file, "b.cub");
    assert_true(exit.cause_line == 8 && exit.cause_column == 3);
}

#define GUESSED MEMORY_FS_HEADER "b west.xpm|11#111|1Nab01|111111|"

static void a_guessed_character_has_a_line_for_each_kind(void **state) {
    fixture *f = *state;
    memory_fs_put_lines(&f->memory_fs, "maps/a.cub", GUESSED);
    cub_guesses found;
    assert_int_equal(cub_checker_guess(f->checker, "maps/a.cub", &f->options, f->faults, &found),
                     CUB_OK);
    assert_int_equal(found.row_count, 3);
    assert_int_equal(found.row_lines[0], 8);
    assert_int_equal(found.tile_count, 3);
    const cub_guessed_tile *t = found.tiles;
    assert_string_equal(t[0].description, "a wall, because it touches void");
    assert_string_equal(t[0].lines[0], "TILE # wall");
    assert_true(t[1].character == 'a' && t[1].first.line == 9 && t[1].first.column == 3);
    assert_string_equal(t[1].kind, "floor");
    assert_string_equal(t[1].lines[3], "TILE a sprite texture=stock:citadel/sprite_urn.png");
    assert_string_equal(t[2].lines[1], "TILE b floor");
    assert_string_equal(t[2].lines[2], "TILE b door texture=../west.xpm");
    assert_true(t[2].swatch.has_thumbnail);
    assert_string_equal(notes_at(f->faults, 2).guess, "floor, with a marker");
}

static void any_allocation_may_fail_while_guessing(void **state) {
    fixture *f = *state;
    memory_fs_put_lines(&f->memory_fs, "a.cub", GUESSED);
    cub_status status = CUB_NO_MEMORY;
    for (size_t refuse = 1; status != CUB_OK; refuse++) {
        counting_allocator counts = {.refuse = refuse};
        const cub_allocator allocator = counting_allocator_interface(&counts);
        cub_checker *checker;
        cub_guesses found;
        if ((status = cub_checker_create(&allocator, &checker)) == CUB_OK) {
            status = cub_checker_guess(checker, "a.cub", &f->options, f->faults, &found);
        }
        assert_int_equal(status, counts.requests < refuse ? CUB_OK : CUB_NO_MEMORY);
        cub_checker_destroy(checker);
        assert_int_equal(counts.live, 0);
    }
}

static void a_new_line_replaces_the_one_that_gives_the_same(void **state) {
    fixture *f = *state;
    memory_fs_put_lines(&f->memory_fs, "a.legend", "TITLE a|");
    memory_fs_put_lines(&f->memory_fs, "a.cub",
                        "NO north.xpm|TILE x wall|SOUND step a.wav|USE a.legend|USE absent.legend|"
                        "sosouth.xpm|F220,100,0|C: 1,2,3|" ROOM);
    cub_document *d;
    assert_int_equal(cub_document_open("a.cub", &(cub_document_options){.scene = &f->options}, &d),
                     CUB_OK);
    static const struct {
        const char *added;
        uint32_t replaced;
    } cases[] = {
        {"NO a", 1},         {" TILE x door", 2},   {"TILE y door", 0},       {"SOUND step b", 3},
        {"SOUND hurt b", 0}, {"USE ./a.legend", 4}, {"USE absent.legend", 5}, {"USE b.legend", 0},
        {"TITLE b", 0},      {"SO a", 6},           {"F 1,2,3", 7},           {"x", 0}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(cub_document_line_replaced_by(d, cases[i].added), cases[i].replaced);
    }
    assert_string_equal(cub_document_attempt(d, "C")->value, "1,2,3");
    assert_null(cub_document_attempt(d, "NO"));
    cub_document_destroy(d);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(only_a_path_that_a_file_would_mend_is_absent),
        TEST(findings_of_other_files_know_the_line_that_leads_there),
        TEST(a_guessed_character_has_a_line_for_each_kind),
        TEST(any_allocation_may_fail_while_guessing),
        TEST(a_new_line_replaces_the_one_that_gives_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
