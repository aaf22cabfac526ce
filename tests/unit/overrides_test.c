// A file's own line replaces that of a legend which it uses. The expected scenes are written flat.
#include <string.h>

#include "internal/document.h"
#include "scene/scene.h"
#include "support/assert_findings.h"
#include "support/sound_files.h"
#include "support/test.h"

#define ROOM "111|1N1|111"
#define MAP "11111|1x0y1|10N01|11111"

static const cub_scene_options plain;

static int set_up(void **state) {
    *state = test_calloc(1, sizeof(memory_fs));
    return 0;
}

static int tear_down(void **state) {
    memory_fs_clear(*state);
    test_free(*state);
    return 0;
}

static unsigned reads_of(const memory_fs *d, const char *path) {
    size_t i = 0;
    while (!strstr(d->files[i].path, path)) {
        i++;
    }
    return d->files[i].reads;
}

static void expect(memory_fs *d, const char *rest, const char *findings) {
    memory_fs_put_scene(d, rest);
    assert_findings(d, "maze.cub", plain, findings);
}

static tile_kind kind_of_x(memory_fs *d, const char *rest) {
    cub_scene *s = memory_fs_load(d, rest);
    const tile_kind kind = s->tiles['x'].kind;
    cub_scene_destroy(s);
    return kind;
}

#define OWN "SKY south.xpm|MUSIC own.wav|SOUND hurt own.wav|D east.xpm|TILE x wall|TILE y floor|"

static void what_is_replaced_leaves_no_trace(void **state) {
    memory_fs *d = *state;
    memory_fs_put_xpm(d, "strip.xpm", 2, 1, (const uint32_t[]){1, 2});
    memory_fs_put_wav(d, "old.wav", 8000, 8);
    memory_fs_put_wav(d, "own.wav", 8000, 8);
    memory_fs_put_lines(d, "a.legend",
                        "NO strip.xpm|F strip.xpm|SKY strip.xpm|MUSIC old.wav|SOUND hurt old.wav|"
                        "DO gone.xpm|TILE y exit next=gone.cub ceiling=sky light=9,9,9|"
                        "TILE x item weapon=axe held texture=strip.xpm frames=2 sound=old.wav");
    cub_scene *flat = memory_fs_load(d, OWN MAP);
    const char *const orders[] = {"USE a.legend|" OWN MAP, OWN "USE a.legend|" MAP};
    for (size_t i = 0; i < 2; i++) {
        cub_scene *s = memory_fs_load(d, orders[i]);
        assert_int_equal(cub_scene_hash(s), cub_scene_hash(flat));
        assert_false(s->is_animated || s->is_game);
        assert_int_equal(s->lights.count, 0);
        assert_int_equal(s->sound_count, flat->sound_count);
        assert_string_equal(s->sounds[s->cues[CUE_HURT] - 1], "own.wav");
        assert_int_equal(s->tiles['0'].floor.color, FLOOR_COLOR);
        assert_int_equal(s->tiles['0'].ceiling.kind, SURFACE_SKY);
        cub_scene_destroy(s);
    }
    cub_scene_destroy(flat);
    const char *const given[] = {"a.legend"};
    memory_fs_put_scene(d, OWN MAP);
    assert_findings(d, "maze.cub", (cub_scene_options){.legends = given, .legend_count = 1}, "");
    assert_int_equal(reads_of(d, "strip.xpm") + reads_of(d, "old.wav"), 0);
}

static void a_legend_replaces_those_that_it_uses(void **state) {
    memory_fs *d = *state;
    memory_fs_put_lines(d, "base.legend", "TILE x wall|TILE y floor");
    memory_fs_put_lines(d, "middle.legend", "USE base.legend");
    memory_fs_put_lines(d, "after.legend", "USE middle.legend|TILE x floor");
    memory_fs_put_lines(d, "before.legend", "TILE x floor|USE middle.legend");
    assert_int_equal(kind_of_x(d, "USE middle.legend|" MAP), TILE_WALL);
    assert_int_equal(kind_of_x(d, "USE after.legend|" MAP), TILE_FLOOR);
    assert_int_equal(kind_of_x(d, "USE before.legend|" MAP), TILE_FLOOR);
    // A legend is read once, whoever names it first.
    assert_int_equal(kind_of_x(d, "USE base.legend|USE after.legend|" MAP), TILE_FLOOR);
    assert_int_equal(kind_of_x(d, "USE middle.legend|USE before.legend|" MAP), TILE_FLOOR);
    assert_int_equal(kind_of_x(d, "USE after.legend|USE base.legend|" MAP), TILE_FLOOR);
}

static void unrelated_legends_clash_unless_their_user_decides(void **state) {
    memory_fs *d = *state;
    memory_fs_put_wav(d, "a.wav", 8000, 8);
    memory_fs_put_lines(d, "a.legend", "TILE x wall|TITLE a|SOUND step a.wav");
    memory_fs_put_lines(d, "b.legend", "TILE x door|TITLE b|SOUND step a.wav");
    expect(d, "USE a.legend|USE b.legend|" ROOM,
           "b.legend:1:1 element-duplicate b.legend:2:1 element-duplicate "
           "b.legend:3:1 element-duplicate");
    expect(d, "USE a.legend|TILE x floor|USE b.legend|TITLE c|SOUND step a.wav|" ROOM, "");
    memory_fs_put_lines(d, "both.legend", "USE a.legend|USE b.legend|TILE x floor|TITLE c");
    expect(d, "USE both.legend|" ROOM, "b.legend:3:1 element-duplicate");
}

static void twice_in_one_file_is_an_error(void **state) {
    memory_fs *d = *state;
    memory_fs_put_lines(d, "a.legend", "TILE x wall|TITLE a");
    expect(d, "TILE x door|USE a.legend|TILE x floor|" ROOM, "9:1 element-duplicate");
    memory_fs_put_lines(d, "b.legend", "TITLE b|USE a.legend|TITLE c");
    expect(d, "USE b.legend|TITLE d|" ROOM, "b.legend:3:1 element-duplicate");
}

static void tile_2_counts_before_s(void **state) {
    memory_fs *d = *state;
    memory_fs_put_lines(d, "a.legend", "TILE 2 wall");
    cub_scene *s = memory_fs_load(d, "USE a.legend|S west.xpm|222|2N2|222");
    assert_int_equal(s->tiles['2'].kind, TILE_WALL);
    cub_scene_destroy(s);
    memory_fs_put_lines(d, "a.legend", "S gone.xpm");
    expect(d, "USE a.legend|TILE 2 wall|222|2N2|222", "");
    memory_fs_put_lines(d, "a.legend", "S west.xpm");
    s = memory_fs_load(d, "USE a.legend|1111|1N21|1111");
    assert_non_null(s->tiles['2'].picture.frames);
    cub_scene_destroy(s);
}

static void advice_knows_that_a_line_may_replace(void **state) {
    memory_fs *d = *state;
    memory_fs_put_lines(d, "a.legend", "TITLE a|TILE x wall");
    assert_says(d, "USE a.legend|title b|" MEMORY_FS_HEADER ROOM, "did you mean TITLE?");
    assert_says(d, "USE a.legend|tile x door|" MEMORY_FS_HEADER ROOM, "did you mean TILE?");
    assert_says(d, "USE a.legend|" MEMORY_FS_HEADER ROOM "|TITLE b", "move it above the map");
}

static void a_document_lists_only_what_counts(void **state) {
    memory_fs *d = *state;
    memory_fs_put_lines(d, "a.legend", "F 1,2,3|TILE x door wait=1|TILE y floor glow");
    memory_fs_put_scene(d, "USE a.legend|TILE x wall|" MAP);
    const cub_reader reader = memory_fs_reader(d);
    const cub_document_options options = {.scene = &(cub_scene_options){.reader = &reader}};
    cub_document *document;
    assert_int_equal(cub_document_open("maze.cub", &options, &document), CUB_OK);
    assert_string_equal(cub_document_element(document, 8)->value, "y floor glow");
    assert_null(cub_document_element(document, 9));
    const cub_tile_declaration *t;
    for (size_t i = 0; (t = cub_document_tile(document, i))->character != 'x'; i++) {
    }
    assert_string_equal(t->element->file, "maze.cub");
    assert_int_equal(t->property_count, 0);
    cub_document_destroy(document);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(what_is_replaced_leaves_no_trace),
        TEST(a_legend_replaces_those_that_it_uses),
        TEST(unrelated_legends_clash_unless_their_user_decides),
        TEST(twice_in_one_file_is_an_error),
        TEST(tile_2_counts_before_s),
        TEST(advice_knows_that_a_line_may_replace),
        TEST(a_document_lists_only_what_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
