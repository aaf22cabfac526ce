// Corpses, enemies, dropped items and bursts beside walls and doors.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/macros.h"
#include "game/doors.h"
#include "game/enemies/ai.h"
#include "game/projectiles.h"
#include "game/step.h"
#include "support/game_fixture.h"
#include "support/test.h"
#include "support/test_frame.h"

enum { LEFT = 0xFF00FF, RIGHT = 0x00FFFF, WIDTH = 600, HEIGHT = 9 };

// Two rooms, with a door between them at 6,3.
#define ROOMS                                                                                      \
    "1111111111111|1000001000001|1000001000001|100g00D000001|1000001000001|1E00001000001|"         \
    "1111111111111"

static void start(game_fixture *p, const char *tiles) {
    memory_fs_put_xpm(&p->memory_fs, "halves.xpm", 2, 2,
                      (const uint32_t[]){LEFT, RIGHT, LEFT, RIGHT});
    memory_fs_put_xpm(&p->memory_fs, "none.xpm", 2, 2,
                      (const uint32_t[]){0xFF000000, 0xFF000000, 0xFF000000, 0xFF000000});
    char text[512];
    sprintf(text, "%s|" ROOMS, tiles);
    play_start(p, text);
}

static vec2 vec2_at(double x, double y) {
    return (vec2){fixed_from_double(x), fixed_from_double(y)};
}

static void wound_at(game_fixture *p, vec2 at, uint32_t damage) {
    enemy *e = p->game->enemies;
    e->at = e->before = at;
    enemies_wound(p->game, e, damage);
    play_hold(p, 60, 0);
}

typedef struct halves {
    int left, right; // pixels, in the row of the horizon
} halves;

static halves look_at(const game_fixture *p, vec2 eye, vec2 target) {
    view v = game_view(p->game, 0);
    const double heading = atan2((double)(target.x - eye.x), (double)(eye.y - target.y));
    v.camera = (pose){eye.x, eye.y, angle_wrap(fixed_from_double(heading * 180 / M_PI))};
    v.eye_height = CELL * 2 / 5;
    const cub_renderer_options o = {WIDTH, HEIGHT, 120, CUB_FILTER_NEAREST, .threads = 1};
    test_frame s = test_frame_of_view(&v, o);
    halves seen = {0};
    for (uint32_t x = 0; x < WIDTH; x++) {
        seen.left += test_frame_pixel(&s, x, HEIGHT / 2) == LEFT;
        seen.right += test_frame_pixel(&s, x, HEIGHT / 2) == RIGHT;
    }
    test_frame_release(&s);
    return seen;
}

// From all over the west room it has both halves, and about the width of its size at that distance.
// From the east room it cannot be seen.
static void expect_whole(const game_fixture *p, vec2 at, double size) {
    const double focal = WIDTH / 2.0 / tan(M_PI / 3);
    for (int i = 0; i < 36; i++) {
        const int row = i / 6;
        const vec2 eye = vec2_at(1.2 + 0.92 * (i % 6), 1.2 + 0.92 * row);
        const double distance = (double)vec2_length(vec2_subtract(at, eye)) / CELL;
        if (distance > 2 * size) {
            const halves seen = look_at(p, eye, at);
            assert_in_range(abs(seen.left - seen.right), 0, 1);
            assert_true(seen.left + seen.right + 1 >= focal * size / (distance + size / 4));
        }
        const halves through = look_at(p, vec2_add(eye, vec2_at(6, 0)), at);
        assert_int_equal(through.left + through.right, 0);
    }
}

// Against a wall, in two corners, and beside the door.
static const double places[][2] = {{3.5, 1.2}, {1.2, 1.2}, {5.8, 5.8}, {5.8, 2.9}, {5.8, 2.5}};

static void expect_whole_everywhere(const char *tiles, uint32_t damage, double size) {
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        game_fixture p = {0};
        start(&p, tiles);
        const vec2 at = vec2_at(places[i][0], places[i][1]);
        wound_at(&p, at, damage);
        expect_whole(&p, at, size);
        play_end(&p);
    }
}

static void a_corpse_is_uncut(void **state) {
    (void)state;
    expect_whole_everywhere("TILE g enemy texture=none.xpm death=halves.xpm", 99, 1);
}

static void a_large_enemy_is_uncut_and_does_not_show_through(void **state) {
    (void)state;
    expect_whole_everywhere("TILE g enemy texture=halves.xpm size=2.6 speed=0 damage=0", 1, 2.6);
}

static void a_dropped_item_is_uncut(void **state) {
    (void)state;
    expect_whole_everywhere("TILE g enemy texture=none.xpm drops=k|TILE k item texture=halves.xpm",
                            99, 1);
}

static void a_burst_is_uncut(void **state) {
    (void)state;
    game_fixture p = {0};
    start(&p, "TILE g enemy texture=none.xpm impact=halves.xpm");
    const vec2 at = vec2_at(3.5, 1.01);
    impact_add(p.game, &p.scene->tiles['g'], vec3_at(at, STANDING));
    expect_whole(&p, at, 0.3);
    play_end(&p);
}

static void a_door_that_shuts_on_a_corpse_leaves_it_on_one_side(void **state) {
    (void)state;
    game_fixture p = {0};
    start(&p, "TILE g enemy texture=none.xpm death=halves.xpm");
    const vec2 at = vec2_at(6.5, 3.2);
    wound_at(&p, at, 99);
    const halves west = look_at(&p, vec2_at(3, 2.5), at);
    const halves east = look_at(&p, vec2_at(10, 3.5), at);
    assert_int_equal(west.left + west.right, 0);
    assert_true(east.left > 20 && abs(east.left - east.right) <= 1);
    play_end(&p);
}

static void what_is_too_wide_for_a_doorway_shrinks_to_fit(void **state) {
    (void)state;
    game_fixture p = {0};
    start(&p, "TILE g enemy texture=halves.xpm size=1.5 speed=0 damage=0");
    door_open_at_once(p.game, (cell){6, 3});
    const vec2 at = vec2_at(6.5, 3.25);
    wound_at(&p, at, 1);
    // One cell wide, at a distance of three.
    const halves seen = look_at(&p, vec2_at(3.5, 3.5), vec2_at(6.5, 3.5));
    assert_in_range(seen.left, 28, 29);
    assert_in_range(seen.right, 28, 29);
    play_end(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_corpse_is_uncut),
        cmocka_unit_test(a_large_enemy_is_uncut_and_does_not_show_through),
        cmocka_unit_test(a_dropped_item_is_uncut),
        cmocka_unit_test(a_burst_is_uncut),
        cmocka_unit_test(a_door_that_shuts_on_a_corpse_leaves_it_on_one_side),
        cmocka_unit_test(what_is_too_wide_for_a_doorway_shrinks_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
