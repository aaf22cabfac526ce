// Portals, teleporters, lifts, windows and channels as the checker reads them. Each scene's own
// lines start on line 7.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scene/scene.h"
#include "support/assert_findings.h"
#include "support/test.h"

#define EXPECT(rest, findings) assert_scene(CUB_RULES_DEFAULT, MEMORY_FS_HEADER rest, findings)
#define PORTAL "TILE P portal link=blue|"
#define TELEPORTER "TILE t floor teleport=north|"
#define WINDOW "TILE w window texture=east.xpm|"
#define GATE "TILE G door receives=gate|"

static void expect_words(const char *rest, const char *words) {
    char lines[512];
    (void)snprintf(lines, sizeof lines, MEMORY_FS_HEADER "%s", rest);
    memory_fs d = {0};
    assert_says(&d, lines, words);
    memory_fs_clear(&d);
}

static void pairs_and_lifts_are_listed(void **state) {
    (void)state;
    memory_fs d = {0};
    cub_scene *scene = memory_fs_load(
        &d, PORTAL "TILE Q portal link=BLUE|TILE t floor teleport=blue|TILE L floor rises=1|"
                   "TILE M floor rises=1|TILE s switch says=Click|"
                   "1P11111|1NL0Lt1|stLLMLQ|1111111");
    const mechanisms *m = &scene->mechanisms;
    const portal portals[] = {{{1, 0}, FACE_SOUTH, 1}, {{6, 2}, FACE_WEST, 0}};
    assert_int_equal(m->portal_cells.count, 2);
    assert_memory_equal(m->portals, portals, sizeof portals);
    assert_int_equal(m->teleporters.count, 2);
    assert_memory_equal(m->destinations, ((uint32_t[]){1, 0}), 2 * sizeof(uint32_t));
    // Cells that meet at a corner, or have two characters, are two lifts.
    const uint32_t lifts[] = {0, 1, 0, 0, 2, 3};
    assert_int_equal(m->lift_count, 4);
    assert_memory_equal(m->lift_of, lifts, sizeof lifts);
    assert_int_equal(m->switches.count, 1);
    assert_non_null(scene->player_picture.frames);
    assert_false(scene->is_game);
    cub_scene_destroy(scene);

    scene = memory_fs_load(&d, "TILE 0 floor damage=1|111|1N1|111");
    assert_true(scene->is_game);
    cub_scene_destroy(scene);
    memory_fs_clear(&d);
}

static void a_pair_is_two_cells(void **state) {
    (void)state;
    EXPECT("TILE P portal|111|PNP|111", "7:6 pair-incomplete");
    EXPECT("TILE P portal lnk=a|111|PNP|111", "7:15 value-invalid");
    EXPECT(PORTAL "111|PN1|111", "9:1 pair-incomplete");
    EXPECT(PORTAL "1P1|PNP|1P1", "9:3 pair-incomplete");
    EXPECT(TELEPORTER "111111|1Nttt1|111111", "9:5 pair-incomplete");
    EXPECT(PORTAL "TILE Q portal link=bleu|111|PNQ|111", "10:3 pair-incomplete");
    expect_words(PORTAL "TILE Q portal link=bleu|111|PNQ|111", "did you mean blue, as on line 10");
    EXPECT(PORTAL "TILE t floor teleport=blue|1111|PNt1|1111",
           "10:1 pair-incomplete 10:3 pair-incomplete");
    EXPECT(PORTAL "TILE Q protal link=blue|111|PNQ|111", "8:8 value-invalid");
}

static void a_portal_has_one_open_side(void **state) {
    (void)state;
    EXPECT(PORTAL "P11|PN1|111", "8:1 portal-sides");
    expect_words(PORTAL "11111|PNP01|11111", "floor to the west and east");
}

static void a_channel_has_two_ends(void **state) {
    (void)state;
    EXPECT(GATE "11111|1NG01|11111", "7:22 channel-unmatched?");
    EXPECT("TILE s switch sends=gate|111|sNs|111", "7:21 channel-unmatched?");
    EXPECT("TILE s switch|111|sNs|111", "7:6 channel-unmatched?");
    EXPECT(GATE "TILE s switch sends=gaet|11111|sNG01|11111", "7:22 channel-unmatched?");
    expect_words(GATE "TILE s switch sends=gaet|11111|sNG01|11111", "did you mean gaet");
    expect_words(GATE "TILE s switch sends=gate|11111|1NG01|11111", "put 's' on the map");
    EXPECT(GATE "TILE s switch send=gate|11111|sNG01|11111", "8:15 value-invalid");
    EXPECT(GATE "TILE 0 floor sends=gate|11111|1NG01|11111", "");
    EXPECT(GATE "TILE k item texture=east.xpm sends=gate|TILE g enemy texture=east.xpm drops=k|"
                "111111|1gNG01|111111",
           "");
    EXPECT("TILE p floor receives=gate|TILE s switch sends=gate|1111|sNp1|1111",
           "7:23 value-invalid");
    EXPECT("TILE G door key=red receives=a|TILE s switch sends=a|11111|sNG01|11111",
           "7:17 value-invalid");
}

static void a_legend_s_tiles_count_only_if_the_map_has_them(void **state) {
    (void)state;
    memory_fs d = {0};
    memory_fs_put_lines(&d, "a.legend",
                        GATE PORTAL TELEPORTER
                        "TILE Q portal|TILE s switch|TILE p floor receives=a|"
                        "TILE K door key=a receives=a|TILE ? wall says=鍵");
    memory_fs_put_scene(&d, "USE a.legend|111|1N1|111");
    assert_findings(&d, "maze.cub", (cub_scene_options){0}, "");
    memory_fs_put_scene(&d, "USE a.legend|11111|?NG01|11111");
    assert_findings(&d, "maze.cub", (cub_scene_options){0},
                    "a.legend:8:18 glyph-missing? 9:3 channel-unmatched?");
    memory_fs_clear(&d);
}

static void what_a_tile_says_keeps_every_character(void **state) {
    (void)state;
    memory_fs d = {0};
    cub_scene *scene = memory_fs_load(&d, "TILE ? wall says=\"Don’t – it’s “hot”\"|111|?N1|111");
    assert_string_equal(scene->tiles['?'].says, "Don’t – it’s “hot”");
    cub_scene_destroy(scene);
    memory_fs_clear(&d);
    EXPECT("TILE ? wall says=\"The 鍵\" glow|111|?N1|111", "7:23 glyph-missing?");
    expect_words("TILE ? wall says=Keep out|111|?N1|111", "double quotes");
}

static void closure_and_reach_know_the_mechanisms(void **state) {
    (void)state;
    EXPECT(WINDOW "1w1|1N1|111", "8:2 map-open");
    expect_words(WINDOW "1w1|1N1|111", "a window cannot close the map");
    EXPECT(PORTAL "1111111|1NP1P01|1111101", "10:6 map-open");
    EXPECT(TELEPORTER "1111111|1Nt1t01|1111101", "10:6 map-open");

    const cub_override on[] = {{"floor-unreachable", CUB_ERROR}, {"corner-gap", CUB_ERROR}};
    const cub_scene_options options = {.overrides = on, .override_count = 2};
    memory_fs d = {0};
    memory_fs_put_scene(&d, PORTAL TELEPORTER WINDOW "1111111111111|1t0w01PNt1101|1P11111111111");
    assert_findings(&d, "maze.cub", options, "11:12 floor-unreachable");
    memory_fs_put_scene(&d, PORTAL TELEPORTER "11111111111|10P1P0t1tN1|11111111111");
    assert_findings(&d, "maze.cub", options, "");
    memory_fs_put_scene(&d, PORTAL " P1|PN1|111");
    assert_findings(&d, "maze.cub", options, "9:2 corner-gap");
    memory_fs_clear(&d);
}

static void guessing_leaves_a_faulty_mechanism_out(void **state) {
    (void)state;
    memory_fs d = {0};
    memory_fs_put_scene(&d,
                        PORTAL TELEPORTER "TILE Q portal link=red|TILE w window|"
                                          "TILE G door key=red receives=a|TILE s switch sends=a|"
                                          "1P1Q1w1|sNtG00Q|1111111");
    const cub_reader reader = memory_fs_reader(&d);
    const cub_scene_options options = {.reader = &reader, .guess = true};
    cub_scene *scene;
    assert_int_equal(cub_scene_load("maze.cub", &options, NULL, &scene), CUB_OK);
    assert_int_equal(scene->mechanisms.portal_cells.count, 2);
    assert_null(mechanisms_portal_at(&scene->mechanisms, (cell){1, 0}));
    assert_int_equal(scene->mechanisms.teleporters.count, 0);
    assert_false(tile_is_locked(&scene->tiles['G']));
    assert_non_null(scene->tiles['w'].picture.frames);
    cub_scene_destroy(scene);
    memory_fs_clear(&d);
}

// A map of `count` such cells in two rows, below a room.
static void expect_count(const char *tile_line, size_t count, const char *findings) {
    char *lines;
    size_t size;
    FILE *out = open_memstream(&lines, &size);
    fprintf(out, MEMORY_FS_HEADER "%s|111|1N1", tile_line);
    const size_t width = count / 2 + 1;
    for (size_t y = 0; y < 4; y++) {
        fputs("|1", out);
        for (size_t x = 0; x <= width; x++) {
            fputc(y > 0 && x < width && (y - 1) * width + x < count && y < 3 ? 'x' : '1', out);
        }
    }
    fclose(out);
    assert_scene(CUB_RULES_DEFAULT, lines, findings);
    free(lines);
}

static void lifts_and_switches_have_limits(void **state) {
    (void)state;
    expect_count("TILE x floor rises=1", LIMIT_LIFT_CELLS, "");
    expect_count("TILE x floor rises=1", LIMIT_LIFT_CELLS + 1, "8:1 limit");
    expect_count("TILE x switch says=Click", LIMIT_SWITCHES, "");
    expect_count("TILE x switch says=Click", LIMIT_SWITCHES + 1, "8:1 limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_and_lifts_are_listed),
        cmocka_unit_test(a_pair_is_two_cells),
        cmocka_unit_test(a_portal_has_one_open_side),
        cmocka_unit_test(a_channel_has_two_ends),
        cmocka_unit_test(a_legend_s_tiles_count_only_if_the_map_has_them),
        cmocka_unit_test(what_a_tile_says_keeps_every_character),
        cmocka_unit_test(closure_and_reach_know_the_mechanisms),
        cmocka_unit_test(guessing_leaves_a_faulty_mechanism_out),
        cmocka_unit_test(lifts_and_switches_have_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
