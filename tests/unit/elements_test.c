// The lines before the map.
#include "scene/scene.h"
#include "support/assert_findings.h"
#include "support/test.h"

#define SIDES "SO south.xpm|WE west.xpm|EA east.xpm|"
#define ROOM "111|1N1|111"
// These put the line under test first.
#define NORTH(line) line "|" SIDES "F 1,2,3|C 4,5,6|" ROOM
#define FLOOR(line) line "|NO north.xpm|" SIDES "C 4,5,6|" ROOM
#define EXTRA(line) line "|" MEMORY_FS_HEADER ROOM

static void expect(const char *lines, const char *findings) {
    assert_scene(CUB_RULES_DEFAULT, lines, findings);
}

static void elements_stand_in_any_order_with_any_spacing(void **state) {
    (void)state;
    expect("||  C   4,5,6  ||EA east.xpm| \t |WE\twest.xpm|F 001,02,3|SO ./south.xpm|NO "
           "north.xpm|||" ROOM "|| |",
           "");
    memory_fs d = {0};
    cub_scene *scene = memory_fs_load(&d, ROOM);
    assert_int_equal(scene->tiles['0'].floor.color, FLOOR_COLOR);
    assert_int_equal(scene->tiles['0'].ceiling.color, CEILING_COLOR);
    assert_int_equal(scene->tiles['1'].faces[FACE_WEST].frames[0]->levels[0].texels[0], WEST_COLOR);
    assert_string_equal(cub_scene_title(scene), "maze");
    cub_scene_destroy(scene);
    memory_fs_clear(&d);
}

static void a_colour_points_at_its_bad_channel(void **state) {
    (void)state;
    expect(FLOOR("F 1,2"), "1:6 color-syntax");
    expect(FLOOR("F 1,,2,3"), "1:5 color-syntax");
    expect(FLOOR("F 1,2,3,"), "1:8 color-syntax");
    expect(FLOOR("F 1,2,3,4"), "1:9 color-syntax");
    expect(FLOOR("F 1,2,x"), "1:7 color-syntax");
    expect(FLOOR("F -1,2,3"), "1:3 color-syntax");
    expect(FLOOR("F 1,+2,3"), "1:5 color-syntax");
    expect(FLOOR("F 1 0,2,3"), "1:3 color-syntax");
    expect(FLOOR("F 256,0,0"), "1:3 color-range");
    expect(FLOOR("F 4294967296,0,18446744073709551616"), "1:3 color-range 1:16 color-range");
    expect(FLOOR("F 255 , 000000000000000000255,0"), "");
    assert_scene(CUB_RULES_SUBJECT, FLOOR("F 1,2, 3"), "1:7 color-spaces?");
}

static void one_mistake_gives_one_finding(void **state) {
    (void)state;
    expect(NORTH("no north.xpm"), "1:1 element-unknown");
    expect(NORTH("  NO./north.xpm"), "1:1 element-unknown");
    expect(NORTH("NO"), "1:1 value-missing");
    expect(EXTRA("  F 999"), "1:8 color-syntax 6:1 element-duplicate");
    expect(MEMORY_FS_HEADER " F 999|" ROOM, "7:1 element-duplicate");
    expect("F 1,2,3|" ROOM, "2:1 element-missing");
    expect("NO north.xpm|" SIDES "F 1,2,3|" ROOM "||C 4,5,6", "10:1 element-after-map");
    expect(MEMORY_FS_HEADER "X1111|10N01|11111", "7:1 element-unknown");
    expect(MEMORY_FS_HEADER ROOM "||Not a Scene, 0 of it", "11:2 map-character");
}

static void every_fault_is_found_in_file_order(void **state) {
    (void)state;
    expect("NO nowhere.xpm|SO south.gif|XX|F 300,0,0|C|1111|1NS1|1X01|1101",
           "1:4 texture-unreadable 2:4 texture-extension 3:1 element-unknown 4:3 color-range "
           "5:1 value-missing 6:1 element-missing 7:3 player-multiple 8:2 map-character "
           "9:3 map-open");
}

static void a_skipped_line_does_not_give_its_element(void **state) {
    (void)state;
    memory_fs d = {0};
    memory_fs_put_walls(&d);
    memory_fs_put_lines(&d, "maze.cub", NORTH("no north.xpm"));
    const cub_override skip = {"element-unknown", CUB_WARNING};
    assert_findings(&d, "maze.cub", (cub_scene_options){.overrides = &skip, .override_count = 1},
                    "1:1 element-unknown? 7:1 element-missing");
    memory_fs_clear(&d);
}

static void near_misses_get_a_suggestion(void **state) {
    (void)state;
    memory_fs d = {0};
    assert_says(&d, NORTH("no north.xpm"), "did you mean NO?");
    assert_says(&d, NORTH("N0 north.xpm"), "not a zero");
    assert_says(&d, NORTH("NORTH north.xpm"), "did you mean NO?");
    assert_says(&d, NORTH("NO: north.xpm"), "in place of the ':'");
    assert_says(&d, NORTH("NO\xC2\xA0north.xpm"), "U+00A0");
    assert_says(&d, NORTH("NO \"north.xpm\""), "without quotes");
    assert_says(&d, NORTH("NO north.xpm south"), "delete 'south'");
    assert_says(&d, FLOOR("F 22O,100,0"), "letter O");
    assert_says(&d, FLOOR("F 220;100;0"), "write 220,100,0");
    assert_says(&d, FLOOR("F rgb(7 8 9)"), "write 7,8,9");
    assert_says(&d, FLOOR("F #DC6401"), "write 220,100,1");
    assert_says(&d, FLOOR("F #f80"), "write 255,136,0");
    assert_says(&d, EXTRA("// walls"), "starts with #");
    assert_says(&d, EXTRA("F 1,2,3"), "on line 1");
    memory_fs_clear(&d);
}

static void dialects_are_read_or_named(void **state) {
    (void)state;
    expect(EXTRA("R 99999999999 1"), "");
    expect(EXTRA("R 0 720"), "1:3 value-invalid");
    expect(EXTRA("R 1280"), "1:7 value-invalid");
    expect(EXTRA("R 1280 720 60"), "1:12 value-invalid");
    expect("S north.xpm|" MEMORY_FS_HEADER "1111|1N21|1111", "");
    expect("S north.xpm|" MEMORY_FS_HEADER "111|1N2|111", "9:3 map-open");
    expect("DO north.xpm|D south.xpm|" MEMORY_FS_HEADER ROOM, "2:1 element-duplicate");
    expect(FLOOR("# a comment|F south.xpm"), "");
    assert_scene(CUB_RULES_SUBJECT, FLOOR("# one|# two|F south.xpm|R 1 1"),
                 "1:1 dialect-extended 3:3 dialect-extended 4:1 dialect-2020");
}

static void the_file_must_be_text_with_a_proper_name(void **state) {
    (void)state;
    memory_fs d = {0};
    const cub_scene_options options = {0};
    memory_fs_put_walls(&d);
    static const char *const names[] = {".cub", "a.CUB", "acub", "a.cub.txt", "a\x1B.cub"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        memory_fs_put_lines(&d, names[i], MEMORY_FS_HEADER ROOM);
        assert_findings(&d, names[i], options, "1:1 scene-name");
    }
    memory_fs_put_lines(&d, "x.cub/donjon à été.cub", MEMORY_FS_HEADER ROOM);
    assert_findings(&d, "x.cub/donjon à été.cub", options, "");
    assert_findings(&d, "x.cub", options, "1:1 scene-unreadable");
    memory_fs_put(&d, "nul.cub", "F 1\r\nC\0", 7);
    assert_findings(&d, "nul.cub", options, "2:2 scene-not-text");
    memory_fs_clear(&d);
    expect("", "1:1 scene-empty");
    expect("\xEF\xBB\xBF \t\r|\f", "1:1 scene-empty");
    expect("\xC2\xA0|", "1:1 element-unknown 1:1 element-missing 1:1 map-missing");
    assert_scene(CUB_RULES_STRICT, "\xEF\xBB\xBF" NORTH("NO north.xpm\r"), "1:1 bom 1:13 crlf");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(elements_stand_in_any_order_with_any_spacing),
        cmocka_unit_test(a_colour_points_at_its_bad_channel),
        cmocka_unit_test(one_mistake_gives_one_finding),
        cmocka_unit_test(every_fault_is_found_in_file_order),
        cmocka_unit_test(a_skipped_line_does_not_give_its_element),
        cmocka_unit_test(near_misses_get_a_suggestion),
        cmocka_unit_test(dialects_are_read_or_named),
        cmocka_unit_test(the_file_must_be_text_with_a_proper_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
