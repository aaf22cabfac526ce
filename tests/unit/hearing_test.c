// What the player hears: sounds as they begin, and the sprites that hum.
#include <stdio.h>
#include <string.h>

#include "cub3d.h"
#include "internal/count_of.h"
#include "support/game_fixture.h"
#include "support/sound_files.h"
#include "support/test.h"

#define HUMS                                                                                       \
    "TILE a sprite texture=east.xpm sound=a.wav|TILE b sprite texture=east.xpm sound=b.wav|"

static void start(game_fixture *p, const char *rest) {
    *p = (game_fixture){0};
    memory_fs_put_wav(&p->memory_fs, "a.wav", 8000, 1);
    memory_fs_put_wav(&p->memory_fs, "b.wav", 8000, 1);
    play_start(p, rest);
}

// Of those that began in the latest tick.
static size_t count_sounds(const cub_game *game, uint32_t *last) {
    size_t count = 0;
    cub_event event;
    for (size_t i = 0; cub_game_event(game, i, &event); i++) {
        if (event.kind == CUB_EVENT_SOUND) {
            *last = event.index;
            count++;
        }
    }
    return count;
}

static void a_hum_is_louder_on_its_own_side_and_when_nearer(void **state) {
    (void)state;
    game_fixture p;
    start(&p, HUMS "111111111|1a0N000b1|111111111");
    cub_ambient_sound heard[8];
    assert_int_equal(cub_game_ambient_sounds(p.game, heard, COUNT_OF(heard)), 2);
    assert_string_equal(cub_scene_sound_path(p.scene, heard[0].sound), "a.wav");
    assert_string_equal(cub_scene_sound_path(p.scene, heard[1].sound), "b.wav");
    assert_null(cub_scene_sound_path(p.scene, 0));
    assert_true(heard[0].left > heard[0].right && heard[0].right > 0);
    assert_true(heard[1].right > heard[1].left && heard[1].left > 0);
    assert_true(heard[0].left > heard[1].right);
    play_end(&p);
}

static void sprites_that_share_a_hum_are_heard_once(void **state) {
    (void)state;
    game_fixture p;
    start(&p, HUMS "1111111|1a0N0a1|1111111");
    cub_ambient_sound heard[8];
    assert_int_equal(cub_game_ambient_sounds(p.game, heard, COUNT_OF(heard)), 1);
    assert_true(heard[0].left == heard[0].right);
    play_end(&p);
}

static void nothing_is_heard_from_over_24_cells_away(void **state) {
    (void)state;
    game_fixture p;
    start(&p, HUMS "1111111111111111111111111111|"
                   "1N000000000000000000000b00a1|"
                   "1111111111111111111111111111");
    cub_ambient_sound heard[8];
    assert_int_equal(cub_game_ambient_sounds(p.game, heard, COUNT_OF(heard)), 1);
    assert_string_equal(cub_scene_sound_path(p.scene, heard[0].sound), "b.wav");
    play_end(&p);
}

// Twenty kinds of enemy wake at one shot, each with a sound of its own, and two are of one kind.
static void every_sound_of_a_tick_is_heard_once(void **state) {
    (void)state;
    game_fixture p = {0};
    char lines[4096] = "";
    for (int kind = 'a'; kind < 'a' + 20; kind++) {
        const char name[] = {(char)kind, '.', 'w', 'a', 'v', '\0'};
        memory_fs_put_wav(&p.memory_fs, name, 8000, 1);
        snprintf(strchr(lines, '\0'), 100, "TILE %c enemy texture=east.xpm sight=0 alert-sound=%s|",
                 kind, name);
    }
    snprintf(strchr(lines, '\0'), 100, "1111111|1a00N01|1abcde1|1fghij1|1klmno1|1pqrst1|1111111");
    play_start(&p, lines);
    play_hold(&p, 1, CUB_FIRE);
    uint32_t last;
    assert_int_equal(count_sounds(p.game, &last), 20);
    play_end(&p);
}

static void a_file_has_one_number_as_an_effect_and_another_as_music(void **state) {
    (void)state;
    game_fixture p;
    start(&p, HUMS "MUSIC a.wav|SOUND start a.wav|1111|1aN1|1111");
    cub_ambient_sound ambient_sources[8];
    uint32_t effect = 0;
    assert_int_equal(cub_game_ambient_sounds(p.game, ambient_sources, COUNT_OF(ambient_sources)),
                     1);
    assert_int_equal(count_sounds(p.game, &effect), 1);
    assert_int_equal(ambient_sources[0].sound, effect);
    assert_int_not_equal(cub_scene_music(p.scene), effect);
    assert_string_equal(cub_scene_sound_path(p.scene, cub_scene_music(p.scene)), "a.wav");
    play_end(&p);
}

static void a_plain_wav_is_read_once_for_all_its_uses(void **state) {
    (void)state;
    game_fixture p;
    start(&p, HUMS "MUSIC a.wav|SOUND start a.wav|1111|1aN1|1111");
    assert_string_equal(p.memory_fs.files[0].path, "/a.wav");
    assert_int_equal(p.memory_fs.files[0].reads, 1);
    play_end(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hum_is_louder_on_its_own_side_and_when_nearer),
        cmocka_unit_test(sprites_that_share_a_hum_are_heard_once),
        cmocka_unit_test(nothing_is_heard_from_over_24_cells_away),
        cmocka_unit_test(every_sound_of_a_tick_is_heard_once),
        cmocka_unit_test(a_file_has_one_number_as_an_effect_and_another_as_music),
        cmocka_unit_test(a_plain_wav_is_read_once_for_all_its_uses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
