// Who can enter which cell.
#include "world/passability.h"

#include "support/memory_fs.h"
#include "support/test.h"

// Wall, floor, solid sprite, other sprite, door, locked door, secret door.
#define ROW "10TtDLs"

static cub_scene *load(void) {
    memory_fs d = {0};
    cub_scene *scene =
        memory_fs_load(&d, "TILE T sprite texture=north.xpm solid|"
                           "TILE t sprite texture=north.xpm|TILE L door key=red|"
                           "TILE s door secret|TILE k item texture=north.xpm key=red|"
                           "111111111|" ROW "01|1Nk000001|111111111");
    memory_fs_clear(&d);
    return scene;
}

static void each_asker_gets_its_own_answer(void **state) {
    (void)state;
    static const int32_t openings[] = {0, 799999, 800000};
    // For each opening, the cells of ROW that can be entered.
    static const char *const expected[][3] = {
        [PASSAGE_BODY] = {".0.t...", ".0.t...", ".0.tDLs"},
        [PASSAGE_WALKER] = {".0.tD.s", ".0.tD.s", ".0.tD.s"},
        [PASSAGE_ENEMY] = {".0.tD..", ".0.tD..", ".0.tDLs"},
        [PASSAGE_SOUND] = {".0Tt...", ".0TtDLs", ".0TtDLs"},
    };
    cub_scene *scene = load();
    for (passage who = PASSAGE_BODY; who <= PASSAGE_SOUND; who++) {
        for (int i = 0; i < 3; i++) {
            const door_opening o = {.now = openings[i]};
            const world w = {scene, .doors = (door_opening[]){o, o, o}};
            char got[] = ROW;
            for (int32_t x = 0; got[x]; x++) {
                if (!world_is_passable(&w, (cell){x, 1}, who)) {
                    got[x] = '.';
                }
            }
            assert_string_equal(got, expected[who][i]);
            assert_false(world_is_passable(&w, (cell){-1, -1}, who));
        }
    }
    cub_scene_destroy(scene);
}

static void only_its_own_key_opens_a_locked_door(void **state) {
    (void)state;
    cub_scene *scene = load();
    const world w = {scene, .doors = (door_opening[3]){{0}}};
    label keys[] = {{"blue"}, {"red"}};
    assert_false(world_is_passable_with_keys(&w, (cell){5, 1}, &(label_set){keys, 1}));
    assert_true(world_is_passable_with_keys(&w, (cell){5, 1}, &(label_set){keys, 2}));
    assert_true(world_is_passable_with_keys(&w, (cell){4, 1}, &(label_set){keys, 0}));
    assert_false(world_is_passable_with_keys(&w, (cell){2, 1}, &(label_set){keys, 2}));
    cub_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_asker_gets_its_own_answer),
        cmocka_unit_test(only_its_own_key_opens_a_locked_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
