// Where a texture's path leads, and how often its file is read.
#include <stdio.h>

#include "base/path.h"
#include "cub3d_internal.h"
#include "scene/scene.h"
#include "support/assert_findings.h"
#include "support/test.h"
#include "sys/default_allocator.h"

#define REST "|SO /south.xpm|WE /west.xpm|EA /east.xpm|F 1,2,3|C 4,5,6|111|1N1|111"
#define DEEP "a/b/c/d/e/f/maze.cub"

static void put_plain(memory_fs *d, const char *path, uint32_t color) {
    memory_fs_put_xpm(d, path, 1, 1, &color);
}

static uint32_t north_color(memory_fs *d, cub_rules rules) {
    const cub_reader reader = memory_fs_reader(d);
    cub_scene *scene;
    cub_scene_load(DEEP, &(cub_scene_options){.rules = rules, .reader = &reader}, NULL, &scene);
    const uint32_t color =
        scene ? scene->tiles['1'].faces[FACE_NORTH].frames[0]->levels[0].texels[0] : 0;
    cub_scene_destroy(scene);
    return color;
}

static void expect(memory_fs *d, cub_rules rules, const char *findings) {
    assert_findings(d, DEEP, (cub_scene_options){.rules = rules}, findings);
}

static void the_nearest_folder_wins(void **state) {
    (void)state;
    memory_fs d = {0};
    memory_fs_put_walls(&d);
    memory_fs_put_lines(&d, DEEP, "NO t.xpm" REST);
    put_plain(&d, "a/t.xpm", 1); // five folders up
    expect(&d, CUB_RULES_DEFAULT, "1:4 texture-unreadable");
    put_plain(&d, "a/b/t.xpm", 2);
    assert_int_equal(north_color(&d, CUB_RULES_DEFAULT), 2);
    put_plain(&d, "a/b/c/d/e/t.xpm", 3);
    assert_int_equal(north_color(&d, CUB_RULES_DEFAULT), 3);
    expect(&d, CUB_RULES_STRICT, "1:4 path-not-from-scene");
    expect(&d, CUB_RULES_FLOOD, "1:4 path-not-from-cwd");
    put_plain(&d, "t.xpm", 4);
    assert_int_equal(north_color(&d, CUB_RULES_DEFAULT), 4);
    put_plain(&d, "a/b/c/d/e/f/t.xpm", 5);
    assert_int_equal(north_color(&d, CUB_RULES_DEFAULT), 5);
    assert_int_equal(north_color(&d, CUB_RULES_FLOOD), 4);
    expect(&d, CUB_RULES_DEFAULT, "1:4 path-ambiguous?");
    memory_fs_clear(&d);
}

static void letter_case_is_a_last_resort(void **state) {
    (void)state;
    memory_fs d = {0};
    memory_fs_put_walls(&d);
    memory_fs_put_lines(&d, DEEP, "NO art/wall.xpm" REST);
    put_plain(&d, "a/b/c/d/e/f/Art/WALL.xpm", 1);
    expect(&d, CUB_RULES_DEFAULT, "1:4 path-case?");
    put_plain(&d, "a/b/c/d/e/f/Art/Wall.xpm", 2);
    expect(&d, CUB_RULES_DEFAULT, "1:4 texture-unreadable");
    put_plain(&d, "a/b/art/wall.xpm", 3);
    assert_int_equal(north_color(&d, CUB_RULES_DEFAULT), 3);
    memory_fs_clear(&d);
}

static void a_bad_texture_names_its_cause(void **state) {
    (void)state;
    memory_fs d = {0};
    put_plain(&d, "textures/brick.xpm", 1);
    put_plain(&d, "t.xpm/inside.xpm", 1);
    memory_fs_put_text(&d, "photo.xpm", "\x89PNG\r\n\x1A\n");
    memory_fs_put_text(&d, "short.xpm", "/* XPM */\n\"1 2 1 1\",\n\". c red\",\n\".\"\n");
    assert_says(&d, "NO texture/brik.xpm" REST, "did you mean 'textures/brick.xpm'?");
    assert_says(&d, "NO textures/brick.png" REST, "did you mean 'textures/brick.xpm'?");
    assert_says(&d, "NO .\\textures\\brick.xpm" REST, "did you mean './textures/brick.xpm'?");
    assert_says(&d, "NO absent.xpm" REST, "./, ../, ../../, ../../../, ../../../../");
    assert_says(&d, "NO t.xpm" REST, "is a folder");
    assert_says(&d, "NO photo.xpm" REST, "it is a PNG file");
    assert_says(&d, "NO short.xpm" REST, "'short.xpm', line 4");
    memory_fs_clear(&d);
}

static void a_checker_reads_a_texture_once(void **state) {
    (void)state;
    memory_fs d = {0};
    memory_fs_put_walls(&d);
    memory_fs_put_lines(&d, "one.cub", "NO ./south.xpm" REST);
    memory_fs_put_lines(&d, "maps/two.cub", "NO ../south.xpm" REST);
    const cub_reader reader = memory_fs_reader(&d);
    const cub_scene_options options = {.reader = &reader};
    cub_checker *checker;
    assert_int_equal(cub_checker_create(NULL, &checker), CUB_OK);
    assert_int_equal(cub_checker_check(checker, "one.cub", &options, NULL), CUB_OK);
    assert_int_equal(cub_checker_check(checker, "maps/two.cub", &options, NULL), CUB_OK);
    assert_string_equal(d.files[1].path, "/south.xpm");
    assert_int_equal(d.files[1].reads, 1);
    cub_checker_destroy(checker);
    memory_fs_clear(&d);
}

static void a_folder_has_a_parent(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"a/b/", "a/"}, {"a/", ""},        {"", "../"}, {"./", "../"}, {"../", "../../"},
        {"/a/", "/"},   {"a/b//./", "a/"}, {"/", "/"},  {"//", "/"},   {"a/../", "a/../../"},
    };
    arena memory = sys_arena(NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        text folder = {.storage = &memory};
        text_add(&folder, span_of(cases[i][0]));
        path_go_up(&folder);
        assert_string_equal(text_string(&folder), cases[i][1]);
    }
    arena_release(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_folder_wins),
        cmocka_unit_test(letter_case_is_a_last_resort),
        cmocka_unit_test(a_bad_texture_names_its_cause),
        cmocka_unit_test(a_checker_reads_a_texture_once),
        cmocka_unit_test(a_folder_has_a_parent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
