// Which cells cub_game_explore marks.
#include <stdlib.h>

#include "game/exploration.h"
#include "internal/preview.h"
#include "support/game_fixture.h"
#include "support/random_heights.h"
#include "support/test.h"
#include "world/trace_3d.h"

// `expected` has a row of the map after each `|`, with # for a seen cell.
static void assert_seen(const cub_game *game, const char *expected) {
    char found[1024];
    char *at = found;
    for (int32_t y = 0; y < game->scene->grid.height; y++) {
        *at++ = '|';
        for (int32_t x = 0; x < game->scene->grid.width; x++) {
            *at++ = cub_game_has_seen(game, x, y) ? '#' : '.';
        }
    }
    *at = '\0';
    assert_string_equal(found, expected);
}

static void assert_first_look(const char *scene, const char *expected) {
    game_fixture p = {0};
    play_start(&p, scene);
    const uint64_t hash = cub_game_hash(p.game);
    cub_game_explore(p.game);
    assert_seen(p.game, expected);
    assert_int_equal(cub_game_hash(p.game), hash);
    play_end(&p);
}

static void doors_hide_but_windows_and_bars_do_not(void **state) {
    (void)state;
    assert_first_look("1111111|1E0D001|1111111", "|####...|####...|####...");
    assert_first_look("TILE D door bars|1111111|1E0D001|1111111", "|#######|#######|#######");
    assert_first_look("TILE w window texture=west.xpm|1111111|1E0w001|1111111",
                      "|#######|#######|#######");
}

static void a_secret_door_is_marked_as_a_wall_would_be(void **state) {
    (void)state;
    const char *const seen = "|#######|#######|#######|.......|.......";
    assert_first_look("1111111|1E00001|1111111|1000001|1111111", seen);
    assert_first_look("TILE s door secret|1111111|1E00001|1111s11|1000001|1111111", seen);
    assert_first_look(
        "TILE s door secret|1111111|1E00001|1111s11|1000001|1111111||FLOORS 1|.......", seen);
}

static void a_high_ledge_hides_what_is_on_it_and_a_step_does_not(void **state) {
    (void)state;
#define HALL "111111111|1E0000001|111111111||CEILINGS 1|.........|.9999999.||"
    assert_first_look(HALL "FLOORS 1|.........|...33333.", "|#####....|####.....|#####....");
    assert_first_look(HALL "FLOORS 0.25|.........|...11111.", "|#########|#########|#########");
}

static void sight_passes_portals_and_ends_in_fog(void **state) {
    (void)state;
    assert_first_look("TILE P portal link=a|1111111|1E0P101|1111101|1001101|11111P1",
                      "|#######|#######|#######|....###|....###");
    assert_first_look("FOG 0,0,0 2|1111111|1E00001|1111111", "|#####..|####...|#####..");
}

static void a_pillar_leaves_no_speckles(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "1111111111111|1000000000001|1000000000001|1E00000010001|1000000000001|"
                   "1000000000001|1111111111111");
    cub_game_explore(p.game);
    for (int32_t i = 0; i < 10 * 7; i++) {
        assert_true(cub_game_has_seen(p.game, 3 + i % 10, i / 10));
    }
    play_end(&p);
}

static void marks_outlast_a_death_and_move_with_a_reloaded_map(void **state) {
    (void)state;
    memory_fs d = {0};
    memory_fs_put_scene(&d, "TILE l floor damage=999|111111|1ElD01|111111");
    cub_campaign *first = memory_fs_load_campaign(&d);
    cub_game *game;
    assert_int_equal(cub_campaign_start(first, &game), CUB_OK);
    cub_game_explore(game);
    for (int tick = 0; tick <= 100; tick++) {
        cub_game_step(game, &(cub_input){.buttons = tick < 100 ? CUB_FORWARD : CUB_FIRE});
    }
    assert_true(cub_game_totals(game).deaths == 1 && cub_game_player(game).health == 100);
    assert_seen(game, "|####..|####..|####..");
    memory_fs_put_scene(&d, "TILE l floor damage=999|1111111|11ElD01|1111111");
    cub_campaign *second = memory_fs_load_campaign(&d);
    assert_int_equal(cub_preview_reload(game, second, 1, 0), CUB_OK);
    assert_seen(game, "|.####..|.####..|.####..");
    cub_game_destroy(game);
    cub_campaign_destroy(first);
    cub_campaign_destroy(second);
    memory_fs_clear(&d);
}

// By the game's own trace, at the height of a knee, near each corner of the cell and at its middle.
static bool is_in_plain_view(const cub_game *game, cell c) {
    const world w = game_world(game);
    const stance *eye = &game->state->player.now;
    const vec2 ahead = vec2_from_heading(eye->heading, CELL);
    bool is_seen = tile_is_walkable(scene_tile(game->scene, c.x, c.y));
    for (int32_t i = 0; i < 9 && is_seen; i++) {
        const vec2 at = vec2_add(vec2_cell_center(c), (vec2){(i % 3 - 1) * (CELL / 2 - 1000),
                                                             (i / 3 - 1) * (CELL / 2 - 1000)});
        const vec2 offset = vec2_subtract(at, eye->at);
        const fixed depth = vec2_dot(offset, ahead);
        const trace_3d_hit hit =
            world_trace_3d(&w, vec3_at(eye->at, eye->eye_height),
                           vec3_at(at, world_floor(&w, c) + CELL / 5), TRACE_DOORS | TRACE_PORTALS);
        is_seen = hit.kind == HIT_NOTHING && !hit.left_map &&
                  depth < EXPLORATION_RANGE * (fixed)CELL &&
                  llabs(vec2_dot(offset, (vec2){-ahead.y, ahead.x})) < depth;
    }
    return is_seen;
}

static void every_cell_in_plain_view_is_marked(void **state) {
    (void)state;
    uint32_t checked = 0;
    for (uint32_t seed = 1; seed <= (getenv("CUB3D_FULL") ? 1000 : 30); seed++) {
        rng r = {seed};
        const uint32_t features =
            rng_below(&r, WITH_EVERYTHING) & ~(uint32_t)(WITH_FOG | WITH_LAMPS);
        cub_scene *scene = random_heights_load(&r, features, RANDOM_HEIGHTS_MAX_SIDE);
        cub_game *game;
        assert_int_equal(cub_game_create(scene, &game), CUB_OK);
        cub_game_step(game, &(cub_input){.turn = (int32_t)rng_below(&r, 360 * CUB_UNIT)});
        cub_game_explore(game);
        for (int32_t i = 0; i < scene->grid.width * scene->grid.height; i++) {
            const cell c = {i % scene->grid.width, i / scene->grid.width};
            const bool must_be_marked = is_in_plain_view(game, c);
            if (must_be_marked && !cub_game_has_seen(game, c.x, c.y)) {
                fail_msg("seed %u: %d,%d is not marked", seed, c.x, c.y);
            }
            checked += must_be_marked;
        }
        cub_game_destroy(game);
        cub_scene_destroy(scene);
    }
    assert_true(checked > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doors_hide_but_windows_and_bars_do_not),
        cmocka_unit_test(a_secret_door_is_marked_as_a_wall_would_be),
        cmocka_unit_test(a_high_ledge_hides_what_is_on_it_and_a_step_does_not),
        cmocka_unit_test(sight_passes_portals_and_ends_in_fog),
        cmocka_unit_test(a_pillar_leaves_no_speckles),
        cmocka_unit_test(marks_outlast_a_death_and_move_with_a_reloaded_map),
        cmocka_unit_test(every_cell_in_plain_view_is_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
