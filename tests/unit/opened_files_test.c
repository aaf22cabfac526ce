// Which textures and sounds are opened: by a load, by a campaign, and by a check.
#include <stdio.h>
#include <string.h>

#include "internal/checker.h"
#include "scene/scene.h"
#include "support/assert_findings.h"
#include "support/game_fixture.h"
#include "support/sound_files.h"
#include "support/test.h"

// Files with these names, in this order, are what the tests ask about. The last is a sound.
static const char *const names[] = {"brick", "tree",  "guard", "coin", "sword", "bow",   "twin",
                                    "key",   "floor", "flask", "own",  "later", "rustle"};
enum { SOUND = sizeof names / sizeof *names - 1 };

#define LEGEND                                                                                     \
    "TILE 2 wall texture=brick.xpm|"                                                               \
    "TILE t sprite sound=rustle.wav texture=tree.xpm frames=2 fps=5|"                              \
    "TILE g enemy texture=guard.xpm drops=$|"                                                      \
    "TILE $ item texture=coin.xpm score=1|"                                                        \
    "TILE s item weapon=sword held view=sword.xpm|"                                                \
    "TILE a item weapon=bow texture=twin.xpm|"                                                     \
    "TILE b item weapon=bow texture=bow.xpm|"                                                      \
    "TILE k item key=red texture=key.xpm|"                                                         \
    "TILE , floor floor=floor.xpm|"                                                                \
    "TILE + item texture=flask.xpm health=5|"                                                      \
    "TILE X exit"

#define ROOM(cell) "USE tiles.legend|1111|1E" cell "1|1111"

static void put_files(memory_fs *d, const char *scene) {
    for (size_t i = 0; i < SOUND; i++) {
        char path[32];
        snprintf(path, sizeof path, "%s.xpm", names[i]);
        memory_fs_put_xpm(d, path, 2, 1, (uint32_t[]){0x110000, 0x002200});
    }
    memory_fs_put_wav(d, "rustle.wav", 8000, 80);
    memory_fs_put_lines(d, "tiles.legend", LEGEND);
    memory_fs_put_lines(d, "two.cub",
                        MEMORY_FS_HEADER
                        "TILE 3 wall texture=later.xpm|USE tiles.legend|11111|1EtX1|11111");
    memory_fs_put_scene(d, scene);
}

static void assert_opened(const memory_fs *d, const char *expected) {
    char opened[256] = "";
    for (size_t i = 0; i <= SOUND; i++) {
        if (d->files[i].reads > 0) {
            const size_t used = strlen(opened);
            snprintf(opened + used, sizeof opened - used, "%s%s", used ? " " : "", names[i]);
        }
        assert_true(d->files[i].reads <= 1);
    }
    assert_string_equal(opened, expected);
}

static cub_status check(memory_fs *d) {
    const cub_reader reader = memory_fs_reader(d);
    cub_checker *checker;
    assert_int_equal(cub_checker_create(NULL, &checker), CUB_OK);
    const cub_status status =
        cub_checker_check(checker, "maze.cub", &(cub_scene_options){.reader = &reader}, NULL);
    cub_checker_destroy(checker);
    return status;
}

static void a_load_opens_only_what_can_appear(void **state) {
    (void)state;
    static const struct {
        const char *scene, *alone, *in_campaign;
    } cases[] = {
        {ROOM("0"), "", ""},
        {ROOM("2"), "brick", "brick"},
        {ROOM(","), "floor", "floor"},
        {ROOM("t"), "tree rustle", "tree rustle"},
        {"TILE o sprite texture=own.xpm|" ROOM("0"), "own", "own"},
        {ROOM("X"), "sword", "sword bow twin key"},
        {ROOM("g"), "guard coin sword", "guard coin sword bow twin key"},
        {ROOM("b"), "sword bow twin", "sword bow twin key"},
        {ROOM("k"), "sword key", "sword bow twin key"},
        {"TILE > exit next=two.cub|" ROOM(">"), "tree sword later rustle",
         "tree sword bow twin key later rustle"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        memory_fs d = {0};
        put_files(&d, cases[i].scene);
        cub_scene_destroy(memory_fs_load(&d, cases[i].scene));
        assert_opened(&d, cases[i].alone);
        put_files(&d, cases[i].scene);
        cub_campaign_destroy(memory_fs_load_campaign(&d));
        assert_opened(&d, cases[i].in_campaign);
        memory_fs_clear(&d);
    }
}

static void a_check_opens_everything_once(void **state) {
    (void)state;
    memory_fs d = {0};
    put_files(&d, "TILE > exit next=two.cub|" ROOM(">"));
    assert_int_equal(check(&d), CUB_OK);
    assert_opened(&d, "brick tree guard coin sword bow twin key floor flask later rustle");
    memory_fs_clear(&d);
}

static void a_tile_that_is_opened_late_is_whole(void **state) {
    (void)state;
    memory_fs d = {0};
    put_files(&d, ROOM("t"));
    cub_scene *scene = memory_fs_load(&d, ROOM("t"));
    const tile *tree = &scene->tiles['t'];
    assert_int_equal(tree->picture.count, 2);
    assert_int_equal(tree->picture.fps, 5);
    assert_int_equal(tree->picture.frames[1]->levels[0].texels[0], 0x002200);
    assert_string_equal(cub_scene_sound_path(scene, tree->sound), "rustle.wav");
    assert_int_equal(scene->ambient_sources.count, 1);
    cub_scene_destroy(scene);
    memory_fs_clear(&d);
}

static void a_damaged_file_stops_a_check_and_a_level_that_needs_it(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"tree.xpm", "tiles.legend:2:40 texture-invalid"},
                                           {"rustle.wav", "tiles.legend:2:21 value-invalid"}};
    for (size_t i = 0; i < 2; i++) {
        memory_fs d = {0};
        put_files(&d, ROOM("2"));
        memory_fs_put_text(&d, cases[i][0], "damaged");
        assert_findings(&d, "maze.cub", (cub_scene_options){0}, "");
        assert_int_equal(check(&d), CUB_INVALID);
        memory_fs_put_scene(&d, ROOM("t"));
        assert_findings(&d, "maze.cub", (cub_scene_options){0}, cases[i][1]);
        memory_fs_clear(&d);
    }
}

static void a_missing_file_is_an_error_even_if_it_is_not_needed(void **state) {
    (void)state;
    memory_fs d = {0};
    put_files(&d, "TILE > exit next=two.cub|" ROOM(">"));
    memory_fs_put_lines(&d, "two.cub", MEMORY_FS_HEADER "SKY absent.xpm|" ROOM("X"));
    assert_findings(&d, "maze.cub", (cub_scene_options){0}, "7:18 value-invalid");
    memory_fs_put_scene(&d, ROOM("0"));
    memory_fs_put_lines(&d, "tiles.legend", "TILE 2 wall texture=absent.xpm");
    assert_findings(&d, "maze.cub", (cub_scene_options){0}, "tiles.legend:1:21 texture-unreadable");
    memory_fs_clear(&d);
}

static void a_damaged_file_that_a_later_level_needs_stops_the_first(void **state) {
    (void)state;
    static const char *const needed[] = {"later.xpm", "tree.xpm", "rustle.wav"};
    for (size_t i = 0; i < 3; i++) {
        memory_fs d = {0};
        put_files(&d, "TILE > exit next=two.cub|" ROOM(">"));
        memory_fs_put_text(&d, needed[i], "damaged");
        assert_findings(&d, "maze.cub", (cub_scene_options){0}, "7:18 value-invalid");
        memory_fs_clear(&d);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_load_opens_only_what_can_appear),
        cmocka_unit_test(a_check_opens_everything_once),
        cmocka_unit_test(a_tile_that_is_opened_late_is_whole),
        cmocka_unit_test(a_damaged_file_stops_a_check_and_a_level_that_needs_it),
        cmocka_unit_test(a_missing_file_is_an_error_even_if_it_is_not_needed),
        cmocka_unit_test(a_damaged_file_that_a_later_level_needs_stops_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
