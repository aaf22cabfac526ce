// The layers of heights: what they give each cell, and their findings. Each map starts on line 7.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "internal/document.h"
#include "scene/scene.h"
#include "support/assert_findings.h"
#include "support/random_heights.h"
#include "support/test.h"

#define EXPECT(rest, findings) assert_scene(CUB_RULES_DEFAULT, MEMORY_FS_HEADER rest, findings)
#define ROOM "11111|1N001|11111|" // a heading after it and a blank line is on line 11

static void expect_words(const char *rest, const char *words) {
    char lines[512];
    (void)snprintf(lines, sizeof lines, MEMORY_FS_HEADER "%s", rest);
    memory_fs d = {0};
    assert_says(&d, lines, words);
    memory_fs_clear(&d);
}

static cub_scene *load(const char *rest, bool guess) {
    memory_fs d = {0};
    memory_fs_put_scene(&d, rest);
    const cub_reader reader = memory_fs_reader(&d);
    const cub_scene_options options = {.reader = &reader, .guess = guess};
    cub_scene *scene;
    assert_int_equal(cub_scene_load("maze.cub", &options, NULL, &scene), CUB_OK);
    memory_fs_clear(&d);
    return scene;
}

// Each cell of row 1 as "floor,ceiling,top", in hundredths.
static void expect_row(const char *rest, bool guess, const char *expected) {
    cub_scene *scene = load(rest, guess);
    char found[256] = "";
    FILE *out = fmemopen(found, sizeof found, "w");
    for (int32_t x = 1; x + 1 < scene->grid.width; x++) {
        const cell_heights h = scene_heights(scene, (cell){x, 1});
        fprintf(out, h.ceiling == HEIGHT_SKY ? "%s%d,sky" : "%s%d,%d,%d", x > 1 ? " " : "",
                h.floor / 10000, h.ceiling / 10000, h.top / 10000);
    }
    fclose(out);
    cub_scene_destroy(scene);
    assert_string_equal(found, expected);
}

#define STEPS "0,100,125 25,125,350 250,350,350"

static void cells_take_their_heights_from_the_layers(void **state) {
    (void)state;
    expect_row(ROOM "|FLOORS 0.25|.....|..1a.|.....", false, STEPS);
    expect_row(ROOM "CEILINGS 2||.z|FLOORS .1||. 9", false, "0,7000,7000 90,190,7000 0,100,190");
    expect_row("TILE L floor rises=2|11111|1N0L1|11111", false, "0,100,100 0,100,300 0,300,300");
    expect_row("SKY east.xpm|11111|1N101|11111|FLOORS 1||...1|CEILINGS 0.5||..5", false,
               "0,sky 0,250,250 100,sky");
    // A wall reaches the ceiling beside it.
    expect_row("11111|1N101|11111|CEILINGS 1||.3", false, "0,300,300 0,100,300 0,100,100");

    cub_scene *flat = load("TILE t floor teleport=a|TILE M wall mirror|11111|1Ntt1|11111", false);
    assert_null(flat->heights);
    assert_null(flat->player_picture.frames);
    cub_scene_destroy(flat);
}

static void files_read_the_same_however_they_were_saved(void **state) {
    (void)state;
    expect_row("11111\r|1N001\r|11111\r|\r|FLOORS 0.25\r|.....\r|..1a.\r|.....\r|", false, STEPS);
    expect_row(ROOM " \t|FLOORS\t0.25 |.....  \t|..1a.\t|.....| |\t||", false, STEPS);
    expect_row(ROOM "||FLOORS 0.25|||.....|..1a.|.....", false, STEPS);
    expect_row(ROOM "FLOORS 0.25||  1a", false, STEPS);
    expect_row("1 1 1 1 1|1 N 0 0 1|1 1 1 1 1|FLOORS 0.25|.|. . 1 a .", false, STEPS);
}

static void each_mistake_in_a_layer_is_one_finding(void **state) {
    (void)state;
    EXPECT(ROOM "|FLOORS|.", "11:1 value-missing");
    EXPECT(ROOM "|FLOORS 0,5|.", "11:8 value-invalid");
    EXPECT(ROOM "|FLOORS 1|.|FLOORS 1|.", "13:1 element-duplicate");
    EXPECT(ROOM "|FLOORS 1|.A|.A|..B", "12:2 layer-character 14:3 layer-character");
    EXPECT(ROOM "|FLOORS 1|  .....|  ..1..|  .....", "12:6 layer-size");
    EXPECT(ROOM "|FLOORS 1|.|.|.||.", "16:1 layer-size");
    EXPECT(ROOM "|FLOORS 1|.|TITLE Late", "13:1 element-after-map");
    EXPECT("1 1 1|1 N 1|1 1 1|FLOORS 1|...|.1.", "11:2 layer-size");
    expect_words(ROOM "|FLOORS 1|  .....", "indent");
    expect_words(ROOM "|FLOORS 1|.-1", "raise the floor round it");
    assert_scene(CUB_RULES_SUBJECT, MEMORY_FS_HEADER ROOM "|FLOORS 1|.|.1",
                 "11:1 dialect-extended");
}

static void a_heading_may_be_misspelt_or_misplaced(void **state) {
    (void)state;
    EXPECT(ROOM "|floors 1|.|..1", "11:1 layer-heading");
    EXPECT(ROOM "|FLOOR 1|.|..1", "11:1 layer-heading");
    EXPECT(ROOM "|FLOORS: 1|.|..1", "11:1 layer-heading");
    EXPECT(ROOM "|FLOORS0.5|.|..1", "11:1 layer-heading");
    EXPECT(ROOM "|FLOORS 1|.|..1|.||cielings 0.5|.|..5", "16:1 layer-heading");
    expect_words(ROOM "|CEILING 0.5|.", "did you mean CEILINGS?");
    EXPECT("FLOORS 1|00000|00100|00000||" ROOM, "7:1 element-unknown");
    EXPECT("FLOORS 1|.....|..1..|CEILINGS 1|.....|" ROOM,
           "7:1 element-unknown 10:1 element-unknown");
    expect_words("FLOORS 1|.....||" ROOM, "below the map");
    EXPECT(ROOM "|# The stair|# goes up|FLOORS 1|.|..1|.|# and|CEILINGS 1|.",
           "11:1 layer-character 17:1 layer-character");

    memory_fs d = {0};
    memory_fs_put_lines(&d, "a.legend", "FLOORS 1|.....|..1..||TILE 2 wall");
    memory_fs_put_scene(&d, "USE a.legend|11111|1N021|11111");
    assert_findings(&d, "maze.cub", (cub_scene_options){0}, "a.legend:1:1 element-unknown");
    // These were valid before there were layers.
    const cub_override allow = {"element-unknown", CUB_ALLOW};
    memory_fs_put_scene(&d, "FLOORS 2|111|1N1|111");
    assert_findings(&d, "maze.cub", (cub_scene_options){.overrides = &allow, .override_count = 1},
                    "");
    memory_fs_clear(&d);
    EXPECT("TILE f wall|TILE l wall|TILE o wall|TILE r wall|TILE s wall|111111|1N0001|floors", "");
}

static void a_shifted_layer_is_told_from_a_full_one(void **state) {
    (void)state;
    EXPECT(ROOM "|FLOORS 1|012", "12:2 layer-shifted?");
    expect_words(ROOM "|FLOORS 1|112", "one row lower and 1 cell to the right");
    expect_words(ROOM "|FLOORS 1||.....|..12.", "the blank line below its name");
    expect_words("  11111|  1N001|  11111|FLOORS 1|.....|.12..", "2 cells to the right");
    EXPECT(ROOM "|FLOORS 1|11111|11222|11111", "");
    EXPECT(ROOM "|CEILINGS 1|333", "");
}

static void a_ceiling_leaves_room(void **state) {
    (void)state;
    EXPECT(ROOM "|FLOORS 1||..11|CEILINGS 1||..11", "16:3 ceiling-low");
    EXPECT(ROOM "|CEILINGS 0.1||.3", "13:2 ceiling-low");
    EXPECT(ROOM "|CEILINGS 0.1||.411", "");
    EXPECT("TILE g enemy texture=east.xpm|11111|1N0g1|11111|CEILINGS 0.1||...5",
           "13:4 ceiling-low");
    EXPECT("TILE g enemy texture=east.xpm|11111|1N0g1|11111|CEILINGS 0.1||...6", "");
    expect_words("TILE L floor rises=2|11111|1N0L1|11111|CEILINGS 1||...2", "the lift below it");
    EXPECT("SKY east.xpm|" ROOM "|FLOORS 1||..11|CEILINGS 1|00000|00000", "");
}

static void nothing_is_buried_in_silence(void **state) {
    (void)state;
    EXPECT("111111|1N0001|111111|FLOORS 1|.|.1..1", "8:3 cell-buried?");
    EXPECT(ROOM "FLOORS 1|.|.111", "");
#define LEVER "SKY east.xpm|TILE s switch says=Click|1111|1Ns1|1111|FLOORS 1|.|.2"
    expect_row(LEVER, false, "200,sky 0,100,300");
    EXPECT(LEVER "|CEILINGS 1|.|..1", "10:3 cell-buried?");
}

static void the_help_points_to_the_right_word(void **state) {
    (void)state;
    expect_words("TILE 2 floor height=2|" ROOM, "FLOORS or CEILINGS");
    expect_words("TILE 2 lift|" ROOM, "floor rises=1");
    expect_words("TILE 2 mirror|" ROOM, "wall mirror");
    expect_words(ROOM "FLOORS 1|.3", "in CEILINGS");
}

static void a_wall_s_texture_comes_before_its_side(void **state) {
    (void)state;
    cub_scene *scene = load("TILE 2 wall texture=east.xpm side=west.xpm|111|2N1|111", false);
    assert_ptr_equal(scene->tiles['2'].faces[FACE_NORTH].frames, scene->tiles['2'].picture.frames);
    cub_scene_destroy(scene);
}

static void guessing_keeps_the_layers(void **state) {
    (void)state;
    expect_row("11111|1N0?1|11111||FLOORS 0.25|.....|..1a.|.....", true, STEPS);
    expect_row("11111|1N001|11011||floor 0.25|.....|?.1a.....|.|.", true, STEPS);
    expect_row("FLOORS 0.25|.....|..1a.|.....||" ROOM, true, STEPS);
    expect_row(ROOM "# stair|FLOORS|.|..1a|CEILINGS 0.25|.|.11a", true, STEPS);
    // Another program's second storey is no layer.
    expect_row(ROOM "|FLOOR 2|11111|10101|11111", true, "0,100,100 0,100,100 0,100,100");
}

static void a_guess_at_a_stray_line_changes_no_height(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        rng r = {seed};
        memory_fs d = {0};
        random_heights_put_images(&d, &r);
        const random_heights made = random_heights_text(&r, WITH_EVERYTHING, 12);
        cub_scene *valid = memory_fs_load(&d, made.text);
        char faulty[sizeof made.text + 32];
        (void)snprintf(faulty, sizeof faulty, "some stray words|%s", made.text);
        memory_fs_put_scene(&d, faulty);
        const cub_reader reader = memory_fs_reader(&d);
        const cub_scene_options options = {.reader = &reader, .guess = true};
        cub_scene *guessed;
        assert_int_equal(cub_scene_load("maze.cub", &options, NULL, &guessed), CUB_OK);
        assert_int_equal(guessed->grid.height, 12);
        assert_memory_equal(guessed->heights, valid->heights,
                            (size_t)grid_index(&valid->grid, 12, 11) * sizeof(cell_heights));
        assert_int_equal(guessed->mechanisms.portal_cells.count, 4);
        cub_scene_destroy(guessed);
        cub_scene_destroy(valid);
        memory_fs_clear(&d);
    }
}

static void damage(rng *r, char *text) {
    static const char typed[] = "|| ..01az9APQTlwsGN#\t";
    for (uint32_t count = 1 + rng_below(r, 6); count > 0; count--) {
        char *at = text + strlen(text) - 1 - rng_below(r, 400);
        if (rng_below(r, 4) == 0) {
            memmove(at, at + 1, strlen(at));
        } else {
            *at = typed[rng_below(r, sizeof typed - 1)];
        }
    }
}

static void a_damaged_scene_is_guessed_into_a_sound_one(void **state) {
    (void)state;
    memory_fs d = {0};
    random_heights_put_images(&d, &(rng){1});
    const cub_reader reader = memory_fs_reader(&d);
    const cub_scene_options options = {.reader = &reader, .guess = true};
    for (uint64_t seed = 1; seed <= (getenv("CUB3D_FULL") ? 500 : 40); seed++) {
        rng r = {seed};
        random_heights made = random_heights_text(&r, WITH_EVERYTHING & ~(uint32_t)WITH_LAMPS, 10);
        damage(&r, made.text);
        memory_fs_put_scene(&d, made.text);
        cub_report *report;
        cub_scene *scene;
        assert_int_equal(cub_report_create(NULL, &report), CUB_OK);
        assert_int_equal(cub_scene_load("maze.cub", &options, report, &scene), CUB_OK);
        for (size_t i = 0; cub_report_finding(report, i); i++) {
            assert_true(cub_report_finding(report, i)->help[0]);
        }
        for (int32_t i = 0; i < scene->grid.width * scene->grid.height; i++) {
            const cell c = {i % scene->grid.width, i / scene->grid.width};
            const cell_heights h = scene_heights(scene, c);
            assert_true(!tile_is_walkable(scene_tile(scene, c.x, c.y)) ||
                        (h.floor < h.ceiling && h.ceiling <= h.top));
        }
        cub_scene_destroy(scene);
        cub_report_destroy(report);
    }
    memory_fs_clear(&d);
}

#define HEADER "NO north.xpm\nSO south.xpm\nWE west.xpm\nEA east.xpm\nF 1,2,3\nC 4,5,6\n"
#define FIXED HEADER "1111\n1N01\n1111\n\nFLOORS 0.25\n....\n. a.\n\nCEILINGS 1\n\n.345\n"

static void a_guess_survives_a_teleporter_with_no_pair_before_an_exit(void **state) {
    (void)state;
    memory_fs d = {0};
    memory_fs_put_scene(
        &d, "TILE t floor teleport=a|TILE X exit|111111|1E0tX1|111111||FLOORS 1|.|...22");
    const cub_reader reader = memory_fs_reader(&d);
    const cub_scene_options options = {.reader = &reader, .guess = true};
    cub_scene *scene;
    assert_int_equal(cub_scene_load("maze.cub", &options, NULL, &scene), CUB_OK);
    assert_int_equal(scene->mechanisms.teleporters.count, 0);
    assert_int_equal(scene_heights(scene, (cell){3, 1}).floor, 2 * CELL);
    cub_scene_destroy(scene);
    memory_fs_clear(&d);
}

static void expect_fixed(const char *given, const char *expected) {
    memory_fs d = {0};
    memory_fs_put_walls(&d);
    const cub_reader reader = memory_fs_reader(&d);
    const cub_scene_options scene = {.reader = &reader};
    const cub_document_options options = {&scene, given, .size = strlen(given)};
    cub_document *document;
    cub_fix f;
    assert_int_equal(cub_document_open("a.cub", &options, &document), CUB_OK);
    assert_int_equal(cub_document_fix(document, NULL, &f), CUB_OK);
    char result[512];
    (void)snprintf(result, sizeof result, "%.*s%s%s", (int)f.offset, given, f.replacement,
                   given + f.offset + f.size);
    cub_document_destroy(document);
    memory_fs_clear(&d);
    assert_string_equal(result, expected ? expected : given);
}

static void fixing_keeps_the_layers_over_the_map(void **state) {
    (void)state;
    expect_fixed(FIXED, NULL);
    expect_fixed("```\n" FIXED "```\n", FIXED);
    expect_fixed(HEADER "1 1 1 1\n1 N 0 1\n1 1 1 1\n\nFLOORS 0.25\n. . . .\n.   a .\n\n"
                        "CEILINGS 1\n\n. 3 4 5\n",
                 FIXED);
    expect_fixed(HEADER
                 "1111\n1N01\n1111\n\nFLOORS\u00A00.25\n....\n.\u00A0a.\n\nCEILINGS 1\r\n\n.345\n",
                 FIXED);
    expect_fixed(HEADER "1 1 1\n1 N 1\n1 1 1\nFLOORS 1\n...\n.1.\n", NULL);
    EXPECT("```|" ROOM "FLOORS 1|.|..1|.|```", "7:1 element-unknown");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_take_their_heights_from_the_layers),
        cmocka_unit_test(files_read_the_same_however_they_were_saved),
        cmocka_unit_test(each_mistake_in_a_layer_is_one_finding),
        cmocka_unit_test(a_heading_may_be_misspelt_or_misplaced),
        cmocka_unit_test(a_shifted_layer_is_told_from_a_full_one),
        cmocka_unit_test(a_ceiling_leaves_room),
        cmocka_unit_test(nothing_is_buried_in_silence),
        cmocka_unit_test(the_help_points_to_the_right_word),
        cmocka_unit_test(a_wall_s_texture_comes_before_its_side),
        cmocka_unit_test(guessing_keeps_the_layers),
        cmocka_unit_test(a_guess_at_a_stray_line_changes_no_height),
        cmocka_unit_test(a_damaged_scene_is_guessed_into_a_sound_one),
        cmocka_unit_test(a_guess_survives_a_teleporter_with_no_pair_before_an_exit),
        cmocka_unit_test(fixing_keeps_the_layers_over_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
