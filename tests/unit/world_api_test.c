// The public calls for the map and for ray casts.
#include <math.h>

#include "cub3d_internal.h"
#include "support/game_fixture.h"
#include "support/random.h"
#include "support/test.h"

#define TILES                                                                                      \
    "TILE T sprite texture=north.xpm solid|TILE L door key=red|TILE s door secret|"                \
    "TILE k item texture=north.xpm key=red|TILE X exit|"                                           \
    "TILE e enemy texture=north.xpm health=1 sight=0 hearing=0 score=1|"                           \
    "TILE g enemy texture=north.xpm health=1 sight=0 hearing=0 score=2 size=2|"                    \
    "TILE w item texture=north.xpm weapon=rod held ammo=9|"

static cub_ray_hit cast(const game_fixture *p, cub_ray ray) {
    cub_ray_hit hit;
    assert_int_equal(cub_game_cast_ray(p->game, &ray, &hit), CUB_OK);
    return hit;
}

static void every_cell_says_what_it_is(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, TILES "1111111111|1EkLseXTD1|1111111111");
    const cub_map_size size = cub_scene_map_size(p.scene);
    assert_true(size.width == 10 && size.height == 3);
    const cub_cell_kind kinds[] = {CUB_CELL_VOID,   CUB_CELL_WALL, CUB_CELL_FLOOR, CUB_CELL_ITEM,
                                   CUB_CELL_DOOR,   CUB_CELL_DOOR, CUB_CELL_ENEMY, CUB_CELL_EXIT,
                                   CUB_CELL_SPRITE, CUB_CELL_DOOR};
    for (int32_t x = -1; x < 9; x++) {
        const cub_cell c = cub_scene_cell(p.scene, x, 1);
        assert_int_equal(c.kind, kinds[x + 1]);
        assert_int_equal(c.tile, " 10kLseXTD"[x + 1]);
        assert_int_equal(c.is_solid, x <= 0 || x == 7);
        assert_int_equal(c.is_secret, x == 4);
        assert_string_equal(c.key ? c.key : "no key", x == 3 ? "red" : "no key");
    }
    assert_int_equal(cub_scene_cell(p.scene, INT32_MAX, INT32_MIN).kind, CUB_CELL_VOID);
    play_end(&p);
}

static void a_missile_says_where_it_is_going(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p,
               "TILE m enemy texture=north.xpm missile=north.xpm missile-speed=3 range=9 speed=0|"
               "11111111|1E0000m1|11111111");
    for (int tick = 0; tick < 600 && cub_game_missiles(p.game, NULL, 0) == 0; tick++) {
        play_hold(&p, 1, 0);
    }
    cub_missile before;
    cub_missile after;
    assert_int_equal(cub_game_missiles(p.game, &before, 1), 1);
    assert_true(before.velocity_x == -3 && before.velocity_y == 0 && before.enemy == 0);
    play_hold(&p, 20, 0);
    assert_int_equal(cub_game_missiles(p.game, &after, 1), 1);
    assert_float_equal(after.x, before.x - 1, 1e-6);
    assert_true(after.y == 1.5);
    play_end(&p);
}

static void a_ray_stops_at_what_its_flags_say(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, TILES "111111111|1ED0e0T01|111111111");
    cub_ray ray = {.x = 1.5, .y = 1.5, .heading = -270};
    cub_ray_hit hit = cast(&p, ray);
    assert_true(hit.kind == CUB_HIT_DOOR && hit.side == CUB_SIDE_WEST && hit.enemy == -1);
    assert_true(hit.x == 2.5 && hit.y == 1.5 && hit.distance == 1);
    assert_true(hit.cell_x == 2 && hit.cell_y == 1);
    ray.flags = CUB_RAY_SKIP_DOORS;
    assert_true(cast(&p, ray).kind == CUB_HIT_WALL && cast(&p, ray).x == 8);

    assert_true(cub_game_door_opening(p.game, 2, 1) == 0);
    play_hold(&p, 1, CUB_USE);
    play_hold(&p, 90, 0);
    assert_true(cub_game_door_opening(p.game, 2, 1) == 1);
    assert_true(cub_game_door_opening(p.game, 3, 1) == 0);
    assert_true(cub_game_door_opening(p.game, -7, 99) == 0);

    ray.flags = CUB_RAY_HIT_SPRITES;
    assert_true(cast(&p, ray).kind == CUB_HIT_SPRITE && cast(&p, ray).x == 6);
    ray.flags |= CUB_RAY_HIT_ENEMIES;
    hit = cast(&p, ray);
    assert_true(hit.kind == CUB_HIT_ENEMY && hit.enemy == 0 && hit.cell_x == 4 && hit.x == 4.3);
    ray.max_distance = 2;
    hit = cast(&p, ray);
    assert_true(hit.kind == CUB_HIT_NOTHING && hit.side == CUB_SIDE_NONE && hit.x == 3.5);
    assert_int_equal(cast(&p, (cub_ray){.x = 1.5, .y = 1.5, .max_distance = INFINITY}).side,
                     CUB_SIDE_SOUTH);
    play_end(&p);
}

static void a_bad_ray_is_refused(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, "111|1N1|111");
    const cub_ray rays[] = {{.x = -0.1},           {.y = 3},           {.x = NAN},
                            {.heading = NAN},      {.heading = 1e300}, {.max_distance = -1},
                            {.max_distance = NAN}, {.flags = 1U << 31}};
    for (size_t i = 0; i < sizeof rays / sizeof *rays; i++) {
        cub_ray_hit hit = {.enemy = 7};
        assert_int_equal(cub_game_cast_ray(p.game, &rays[i], &hit), CUB_BAD_ARGUMENT);
        assert_int_equal(hit.enemy, 7);
    }
    assert_int_equal(cast(&p, (cub_ray){.x = 2.9999999, .heading = 90}).kind, CUB_HIT_WALL);
    play_end(&p);
}

// Enemy 0 scores 1 and enemy 1 scores 2, so the score says which one a shot killed.
static void a_ray_finds_the_enemy_that_a_shot_kills(void **state) {
    (void)state;
    rng r = {3};
    int counts[3] = {0};
    for (int round = 0; round < 200; round++) {
        game_fixture p = {0};
        play_start(&p, TILES "1111111|10e0001|100g101|1000001|1000N01|1111111");
        const cub_pose from = {rng_between(&r, 2.5, 5.5), 4.5, rng_between(&r, -60, 10)};
        assert_int_equal(cub_game_place(p.game, from), CUB_OK);
        const cub_ray ray = {from.x, from.y, from.heading, .flags = CUB_RAY_HIT_ENEMIES};
        const int32_t found = cast(&p, ray).enemy;
        play_hold(&p, 1, CUB_FIRE);
        assert_int_equal(cub_game_player(p.game).score, found + 1);
        assert_true(found < 0 || cast(&p, ray).enemy != found);
        counts[found + 1]++;
        play_end(&p);
    }
    assert_true(counts[0] > 0 && counts[1] > 0 && counts[2] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_says_what_it_is),
        cmocka_unit_test(a_missile_says_where_it_is_going),
        cmocka_unit_test(a_ray_stops_at_what_its_flags_say),
        cmocka_unit_test(a_bad_ray_is_refused),
        cmocka_unit_test(a_ray_finds_the_enemy_that_a_shot_kills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
