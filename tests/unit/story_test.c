// GAME, EPISODE, OPENING and ENDING, and the notes that a player collects.
#include <stdio.h>
#include <string.h>

#include "base/limits.h"
#include "base/macros.h"
#include "cub3d_internal.h"
#include "support/assert_findings.h"
#include "support/game_fixture.h"
#include "support/test.h"

#define MAP "TILE X exit|1111|1EX1|1111"

static void put_two_episodes(memory_fs *d, const char *list) {
    memory_fs_put_lines(d, "episodes.legend", list);
    memory_fs_put_scene(d, "TITLE First|USE episodes.legend|" MAP);
    memory_fs_put_lines(d, "part two.cub", MEMORY_FS_HEADER "USE episodes.legend|" MAP);
}

static unsigned reads_of(const memory_fs *d, const char *path) {
    size_t i = 0;
    while (!strstr(d->files[i].path, path)) {
        i++;
    }
    return d->files[i].reads;
}

static void the_episodes_are_listed_and_not_read(void **state) {
    (void)state;
    memory_fs d = {0};
    put_two_episodes(&d,
                     "GAME The “Crown”|EPISODE \"part two.cub\" Up|EPISODE ./maze.cub Down there");
    cub_campaign *campaign = memory_fs_load_campaign(&d);
    assert_string_equal(cub_campaign_name(campaign), "The “Crown”");
    cub_episode e;
    assert_true(cub_campaign_episode(campaign, 0, &e) && !e.is_current);
    assert_string_equal(e.path, "part two.cub");
    assert_true(cub_campaign_episode(campaign, 1, &e) && e.is_current);
    assert_false(cub_campaign_episode(campaign, 2, &e));
    assert_string_equal(e.title, "Down there");
    assert_int_equal(reads_of(&d, "part two.cub"), 0);
    cub_campaign_destroy(campaign);
    memory_fs_clear(&d);
}

static void a_list_without_the_first_level_does_not_count(void **state) {
    (void)state;
    memory_fs d = {0};
    put_two_episodes(&d, "EPISODE \"part two.cub\" Up");
    cub_campaign *campaign = memory_fs_load_campaign(&d);
    assert_string_equal(cub_campaign_name(campaign), "First");
    cub_episode e;
    assert_true(cub_campaign_episode(campaign, 0, &e) && e.is_current);
    assert_string_equal(e.path, "maze.cub");
    assert_false(cub_campaign_episode(campaign, 1, &e));
    cub_campaign_destroy(campaign);
    memory_fs_clear(&d);
}

// Checks the paths as one batch. The findings are as "file:line code", with a space between two.
static void assert_checks(memory_fs *d, const char *const *paths, const char *expected) {
    const cub_reader reader = memory_fs_reader(d);
    cub_checker *checker;
    cub_report *report;
    assert_int_equal(cub_checker_create(NULL, &checker), CUB_OK);
    assert_int_equal(cub_report_create(NULL, &report), CUB_OK);
    size_t count = 0;
    while (paths[count]) {
        count++;
    }
    cub_checker_begin_batch(checker, paths, count);
    char found[512] = "";
    for (size_t i = 0; i < count; i++) {
        const cub_status status =
            cub_checker_check(checker, paths[i], &(cub_scene_options){.reader = &reader}, report);
        assert_int_equal(status, cub_report_total(report, CUB_ERROR) ? CUB_INVALID : CUB_OK);
        for (size_t j = 0; cub_report_finding(report, j); j++) {
            const cub_finding *f = cub_report_finding(report, j);
            const size_t length = strlen(found);
            snprintf(found + length, sizeof found - length, "%s%s:%u %s", length ? " " : "",
                     f->file, (unsigned)f->line, f->code);
        }
    }
    assert_string_equal(found, expected);
    cub_report_destroy(report);
    cub_checker_destroy(checker);
}

#define PATHS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define LEVEL(lines) MEMORY_FS_HEADER "USE k.legend|" lines
#define TO(next) "TILE X exit next=" next "|1111|1EX1|1111"
#define WALLED "TILE X exit|11111|1E1X1|11111"

// maze.cub leads to b.cub, and e.cub to f.cub.
static void put_game(memory_fs *d, const char *legend) {
    memory_fs_put_walls(d);
    memory_fs_put_lines(d, "k.legend", legend);
    memory_fs_put_lines(d, "maze.cub", LEVEL(TO("b.cub")));
    memory_fs_put_lines(d, "b.cub", LEVEL(MAP));
    memory_fs_put_lines(d, "e.cub", LEVEL(TO("f.cub")));
    memory_fs_put_lines(d, "f.cub", LEVEL(MAP));
}

static void a_check_judges_each_episode_once(void **state) {
    (void)state;
    memory_fs d = {0};
    put_game(&d, "EPISODE maze.cub One|EPISODE e.cub Two|EPISODE g.cub Three");
    memory_fs_put_lines(&d, "g.cub", LEVEL(MAP));
    memory_fs_put_lines(&d, "f.cub", LEVEL(WALLED));
    static const char lost[] = "f.cub:10 exit-unreachable";
    assert_checks(&d, PATHS("maze.cub"), lost);
    assert_checks(&d, PATHS("maze.cub", "g.cub"), lost);
    assert_checks(&d, PATHS("b.cub", "e.cub", "f.cub", "g.cub", "maze.cub"), lost);
    assert_checks(&d, PATHS("b.cub"), "");
    assert_findings(&d, "maze.cub", (cub_scene_options){0}, "");

    // An episode starts afresh, even if another leads to it with the key.
    memory_fs_put_lines(&d, "f.cub", LEVEL(MAP));
    memory_fs_put_lines(&d, "b.cub",
                        LEVEL("TILE r item key=red texture=west.xpm|TILE X exit next=g.cub|"
                              "11111|1ErX1|11111"));
    memory_fs_put_lines(&d, "g.cub", LEVEL("TILE X exit|TILE R door key=red|11111|1ERX1|11111"));
    assert_checks(&d, PATHS("maze.cub"), "g.cub:11 exit-unreachable");
    assert_checks(&d, PATHS("b.cub", "e.cub", "g.cub", "maze.cub"), "g.cub:11 exit-unreachable");
    memory_fs_clear(&d);
}

static void only_a_check_finds_a_faulty_episode(void **state) {
    (void)state;
    memory_fs d = {0};
    put_game(&d, "EPISODE maze.cub One|EPISODE e.cub Two|EPISODE g.cub Three");
    memory_fs_put_lines(&d, "bad.legend", "AMBIENT much");
    memory_fs_put_lines(&d, "e.cub", LEVEL("USE bad.legend|" TO("f.cub")));
    memory_fs_put_lines(&d, "f.cub", LEVEL("USE bad.legend|" MAP));
    memory_fs_put_lines(&d, "g.cub", LEVEL("USE bad.legend|" MAP));
    cub_campaign_destroy(memory_fs_load_campaign(&d));
    assert_checks(&d, PATHS("maze.cub"), "bad.legend:1 color-syntax");
    memory_fs_clear(&d);
}

static void a_list_must_name_the_first_level(void **state) {
    (void)state;
    memory_fs d = {0};
    put_game(&d, "EPISODE e.cub Two");
    assert_checks(&d, PATHS("maze.cub"), "k.legend:1 story-unused");
    assert_checks(&d, PATHS("b.cub", "e.cub", "f.cub", "maze.cub"), "k.legend:1 story-unused");
    assert_checks(&d, PATHS("f.cub"), "");
    memory_fs_clear(&d);
}

static void a_story_that_is_never_shown_is_located(void **state) {
    (void)state;
    memory_fs d = {0};
    put_game(&d, "OPENING Go.|ENDING Stop.");
    assert_checks(&d, PATHS("maze.cub"), "");
    assert_checks(&d, PATHS("b.cub", "maze.cub"), "");
    memory_fs_put_lines(&d, "b.cub", MEMORY_FS_HEADER MAP);
    assert_checks(&d, PATHS("maze.cub"), "k.legend:2 story-unused");

    memory_fs_put_lines(&d, "b.cub", LEVEL("OPENING Late.|ENDING Early.|" TO("f.cub")));
    assert_checks(&d, PATHS("maze.cub"), "b.cub:9 story-unused b.cub:8 story-unused");
    assert_checks(&d, PATHS("b.cub", "maze.cub"), "b.cub:9 story-unused b.cub:8 story-unused");
    assert_checks(&d, PATHS("b.cub"), "b.cub:9 story-unused");
    assert_findings(&d, "maze.cub", (cub_scene_options){0}, "");

    memory_fs_put_lines(&d, "f.cub", LEVEL("ENDING Won.|TILE X exti|1111|1EX1|1111"));
    assert_checks(&d, PATHS("f.cub"), "f.cub:9 value-invalid");

    // Checked by itself, a later level may lead back to the first.
    memory_fs_put_lines(&d, "maze.cub", LEVEL("OPENING First.|" TO("b.cub")));
    memory_fs_put_lines(&d, "b.cub",
                        LEVEL("TILE X exit|TILE Y exit next=maze.cub|11111|1YEX1|11111"));
    assert_checks(&d, PATHS("b.cub"), "");
    memory_fs_clear(&d);
}

static void a_wrapped_paragraph_is_told_how_to_continue(void **state) {
    (void)state;
    memory_fs d = {0};
    memory_fs_put_walls(&d);
    assert_says(&d, MEMORY_FS_HEADER "OPENING It was|a dark night.|" MAP, "start it with OPENING");
    assert_says(&d, MEMORY_FS_HEADER "ENDING Yet|no one came.|" MAP, "continue the ENDING");
    assert_says(&d, MEMORY_FS_HEADER "ENDING Won.|TITEL Keep|" MAP, "did you mean TITLE?");
    assert_says(&d, MEMORY_FS_HEADER "ENDING Won.|TITLE Keep|stray words|" MAP, "delete this line");
    memory_fs_clear(&d);
}

static void faulty_declarations_are_located(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"EPISODE lost.cub Lost", "7:9 value-invalid"},
        {"EPISODE maze.cub", "7:9 value-invalid"},
        {"EPISODE \"maze.cub One", "7:9 value-invalid"},
        {"EPISODE The first one", "7:9 value-invalid"},
        {"EPISODE maze.cub One|EPISODE maze.cub Two", "8:9 element-duplicate"},
        {"GAME One|GAME Two", "8:1 element-duplicate"},
        {"OPENING", "7:1 value-missing"},
        {"ENDING The \xE9\x8D\xB5", "7:12 glyph-missing?"},
        {"TILE g enemy texture=west.xpm push=4.5", "7:36 value-invalid"},
        {"TILE g enemy texture=west.xpm phantom=1", "7:39 value-invalid"},
        {"TILE g enemy texture=west.xpm boss", "7:31 value-invalid"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char lines[256];
        snprintf(lines, sizeof lines, MEMORY_FS_HEADER "%s|" MAP, cases[i][0]);
        assert_scene(CUB_RULES_DEFAULT, lines, cases[i][1]);
    }
    memory_fs d = {0};
    memory_fs_put_walls(&d);
    assert_says(&d, MEMORY_FS_HEADER "TILE g enemy texture=west.xpm boss=The Warden|" MAP,
                "put double quotes round the boss's whole name");
    assert_says(&d, MEMORY_FS_HEADER "OPENNING It was dark.|" MAP, "did you mean OPENING?");
    memory_fs_clear(&d);
}

static void stories_and_episodes_have_limits(void **state) {
    (void)state;
    static char lines[2 * LIMIT_STORY_BYTES];
    for (int extra = 0; extra < 2; extra++) {
        snprintf(lines, sizeof lines, MEMORY_FS_HEADER "ENDING a|ENDING %0*d|" MAP,
                 LIMIT_STORY_BYTES - 2 + extra, 0);
        assert_scene(CUB_RULES_DEFAULT, lines, extra ? "8:8 limit" : "");
    }
    memory_fs d = {0};
    int length = 0;
    for (int i = 0; i <= LIMIT_EPISODES; i++) {
        char path[16];
        snprintf(path, sizeof path, "%d.cub", i);
        memory_fs_put_text(&d, path, "");
        length += sprintf(lines + length, "EPISODE %s Part|", path);
    }
    sprintf(lines + length, MAP);
    memory_fs_put_scene(&d, lines);
    assert_findings(&d, "maze.cub", (cub_scene_options){0}, "39:9 limit");
    memory_fs_clear(&d);
}

static void each_line_is_a_paragraph(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "OPENING It was “dark” – and cold.|OPENING \"  100% dark\"|" MAP);
    assert_string_equal(cub_scene_opening(p.scene), "It was “dark” – and cold.\n  100% dark");
    assert_null(cub_scene_ending(p.scene));
    play_end(&p);
}

static void notes_are_kept_once_in_the_order_read_and_outlast_a_death(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "HINT Go east|TILE a floor says=Second|TILE b floor says=First|"
                   "TILE c floor says=First|TILE l floor damage=999|11111111|1Ebacbl1|11111111");
    assert_null(cub_game_note(p.game, 1));
    play_hold(&p, 200, CUB_FORWARD);
    play_hold(&p, 1, CUB_USE);
    assert_true(cub_game_totals(p.game).deaths == 1 && cub_game_pose(p.game).x == 1.5);
    assert_string_equal(cub_game_note(p.game, 0), "Go east");
    assert_string_equal(cub_game_note(p.game, 1), "First");
    assert_string_equal(cub_game_note(p.game, 2), "Second");
    assert_null(cub_game_note(p.game, 3));
    assert_int_equal(cub_game_reset(p.game), CUB_OK);
    assert_null(cub_game_note(p.game, 1));
    play_end(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_episodes_are_listed_and_not_read),
        cmocka_unit_test(a_list_without_the_first_level_does_not_count),
        cmocka_unit_test(only_a_check_finds_a_faulty_episode),
        cmocka_unit_test(a_check_judges_each_episode_once),
        cmocka_unit_test(a_list_must_name_the_first_level),
        cmocka_unit_test(a_story_that_is_never_shown_is_located),
        cmocka_unit_test(a_wrapped_paragraph_is_told_how_to_continue),
        cmocka_unit_test(faulty_declarations_are_located),
        cmocka_unit_test(stories_and_episodes_have_limits),
        cmocka_unit_test(each_line_is_a_paragraph),
        cmocka_unit_test(notes_are_kept_once_in_the_order_read_and_outlast_a_death),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
