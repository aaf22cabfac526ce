// Enemies and shots among heights, portals, teleporters and harmful floors.
#include <stdlib.h>

#include "game/enemies/ai.h"
#include "game/step.h"
#include "support/game_fixture.h"
#include "support/random_heights.h"
#include "support/test.h"

#define ENEMY "TILE g enemy texture=west.xpm speed=3"
#define BLIND ENEMY " sight=0"
#define PORTAL "TILE P portal link=a|"
#define ROW "11111111|1E0000g1|11111111|"
#define TALL "|CEILINGS 1|........|.999999.|........"

static void wake(game_fixture *p) {
    enemies_wound(p->game, &p->game->enemies[0], 1);
}

static bool is_hurt_within(game_fixture *p, int seconds) {
    play_hold(p, seconds * CUB_TICKS_PER_SECOND, 0);
    return cub_game_player(p->game).health < FULL_HEALTH;
}

typedef struct example {
    const char *scene;
    bool expected;
} example;

static void an_enemy_follows_wherever_its_body_can_go(void **state) {
    (void)state;
    static const example cases[] = {
        {BLIND "|" ROW "|FLOORS 0.25|........|.44321..|........|" TALL, true},
        {BLIND "|" ROW "|FLOORS 1|........|.....55.|........|" TALL, true},
        {BLIND "|" ROW "|FLOORS 0.3|........|.111....|........|" TALL, false},
        {BLIND "|" ROW "|CEILINGS 0.5|........|....1...|........", false},
        {BLIND " lift=0.3|" ROW "|FLOORS 1|........|.1..4...|........|" TALL, true},
        {BLIND "|" PORTAL "111111P1|1E0P1101|111111g1|11111111", true},
        {BLIND "|TILE t floor teleport=a|111111111|1E0t1t0g1|111111111", true},
        {BLIND "|TILE ~ floor damage=1|11111111|1E0~~0g1|11111111", true},
        {BLIND "|TILE D door texture=west.xpm|11111111|1E0D00g1|11111111|" TALL, true},
        {BLIND " sends=a|TILE D door texture=west.xpm receives=a|11111111|1E0D00g1|11111111",
         false},
        // The short way is up a cliff, so it takes the stairs.
        {BLIND "|1111111|1E00g01|1011101|1000001|1111111||FLOORS "
               "0.25|.......|.444...|.4.....|.4321..|.......",
         true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        game_fixture p = {0};
        play_start(&p, cases[i].scene);
        wake(&p);
        if (is_hurt_within(&p, 8) != cases[i].expected) {
            fail_msg("case %zu", i);
        }
        play_end(&p);
    }
}

// Returns whether a path leads from it to the player, though it has not struck after a long time.
static bool gets_stuck(cub_game *game, enemy *e) {
    enemies_wound(game, e, 0);
    const directed_field *f = &game->paths[tile_flies(enemy_tile(game, e))];
    for (int i = 0; i < 60 * CUB_TICKS_PER_SECOND; i++) {
        cub_game_step(game, NULL);
        if (e->ai_state == ATTACKING || !directed_field_find(f, vec2_cell(e->at))) {
            return false;
        }
    }
    return true;
}

static void in_random_worlds_an_enemy_with_a_path_arrives(void **state) {
    (void)state;
    const uint32_t features = WITH_LAYERS | WITH_DOORS | WITH_WINDOWS | WITH_PORTALS |
                              WITH_TELEPORTERS | WITH_LIFTS | WITH_ENEMIES;
    for (uint32_t seed = 1; seed <= (getenv("CUB3D_FULL") ? 500 : 15); seed++) {
        rng r = {seed};
        cub_scene *scene = random_heights_load(&r, features, 12);
        cub_game *game;
        assert_int_equal(cub_game_create(scene, &game), CUB_OK);
        for (uint32_t i = 1; i < scene->enemies.count; i++) {
            enemies_wound(game, &game->enemies[i], INT32_MAX);
        }
        if (scene->enemies.count > 0 && gets_stuck(game, game->enemies)) {
            fail_msg("seed %u", seed);
        }
        cub_game_destroy(game);
        cub_scene_destroy(scene);
    }
}

static void an_enemy_goes_round_a_harmful_floor(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, BLIND
               "|TILE ~ floor damage=1|11111111|1E0~00g1|100~0001|100~0001|10000001|11111111");
    wake(&p);
    for (int i = 0; i < 240; i++) {
        play_hold(&p, 1, 0);
        const cell c = vec2_cell(p.game->enemies[0].at);
        assert_false(tile_is_harmful(scene_tile(p.scene, c.x, c.y)));
    }
    assert_true(is_hurt_within(&p, 2));
    play_end(&p);
}

// Each of these has an enemy that stays where it is. Whoever sees can shoot, and be shot.
#define SIGHTS(enemy)                                                                              \
    {enemy ROW "|FLOORS 1|........|......3.|........|" TALL, true},                                \
        {enemy ROW "|FLOORS 1|........|.2......|........|" TALL, true},                            \
        {enemy ROW "|FLOORS 1|........|...2....|........|" TALL, false},                           \
        {enemy ROW "|FLOORS 1|........|.33..33.|........||CEILINGS 1|........|.441144.|........",  \
         false},                                                                                   \
        {enemy                                                                                     \
         "SKY west.xpm|11111111|1E0100g1|11111111||CEILINGS 0.75|........|...1....|........",      \
         false},                                                                                   \
        {enemy PORTAL                                                                              \
         "111111P1|1E0P1101|111111g1|11111111||FLOORS 1|........|......5.|......5.|........",      \
         true},                                                                                    \
    {                                                                                              \
        enemy PORTAL "111111P11|1E0P11011|1111110g1|111111111", false                              \
    }

static void enemies_see_and_shoot_across_heights_and_through_portals(void **state) {
    (void)state;
    static const example cases[] = {
        SIGHTS("TILE g enemy texture=west.xpm speed=0 range=9|"),
        SIGHTS("TILE g enemy texture=west.xpm speed=0 range=9 missile=west.xpm|"),
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        game_fixture p = {0};
        play_start(&p, cases[i].scene);
        const bool is_hurt = is_hurt_within(&p, 3);
        play_hold(&p, 60, CUB_FIRE);
        if (is_hurt != cases[i].expected || (p.game->enemies[0].ai_state == DEAD) != is_hurt) {
            fail_msg("case %zu", i);
        }
        play_end(&p);
    }
}

static void sight_passes_over_a_low_wall_unless_the_player_ducks(void **state) {
    (void)state;
    for (int ducks = 0; ducks < 2; ducks++) {
        game_fixture p = {0};
        play_start(&p,
                   "SKY west.xpm|TILE g enemy texture=west.xpm speed=0 "
                   "range=9|11111111|1E1000g1|11111111||CEILINGS 0.45|........|..1.....|........");
        play_hold(&p, 180, ducks ? CUB_CROUCH : 0);
        assert_int_equal(cub_game_player(p.game).health == FULL_HEALTH, ducks);
        play_end(&p);
    }
}

static void a_blow_does_not_reach_a_player_far_above(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, ENEMY "|" ROW "|FLOORS 1|........|.2......|........|" TALL);
    assert_int_equal(cub_game_place(p.game, (cub_pose){2 - 0.01, 1.5, 90}), CUB_OK);
    assert_false(is_hurt_within(&p, 5));
    assert_true(p.game->enemies[0].at.x < 2500000);
    play_end(&p);
}

static void sight_and_sound_wake_an_enemy_at_the_far_end_of_a_portal(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(&p, ENEMY " sight=4|" PORTAL "1111111111111111|1E0P11111111P0g1|1111111111111111");
    assert_true(is_hurt_within(&p, 3));
    play_end(&p);
    play_start(&p, BLIND " hearing=3|" PORTAL "1111111111111111|1W0P11111111P0g1|1111111111111111");
    assert_false(is_hurt_within(&p, 3));
    play_hold(&p, 1, CUB_FIRE);
    assert_true(is_hurt_within(&p, 3));
    play_end(&p);
}

static void a_lift_carries_an_enemy_and_then_its_corpse_and_what_it_dropped(void **state) {
    (void)state;
    game_fixture p = {0};
    play_start(
        &p, ENEMY
        " drops=i|TILE i item texture=west.xpm score=1|TILE s switch texture=west.xpm sends=a|"
        "TILE w window texture=west.xpm|TILE L floor rises=2 speed=6 "
        "receives=a|11111111|sW0wL0g1|11111111|" TALL);
    play_hold(&p, 120, 0);
    play_hold(&p, 30, CUB_USE);
    enemy *e = &p.game->enemies[0];
    assert_int_equal(e->altitude, 2000000);
    enemies_wound(p.game, e, 100);
    play_hold(&p, 60, 0);
    play_hold(&p, 10, CUB_USE);
    const view v = game_view(p.game, 0);
    const sprite_instance dropped = v.sprite_instances[4].get(p.game, 0);
    assert_int_equal(dropped.z, 1000000);
    assert_int_equal(dropped.z_before, 1100000);
    assert_int_equal(enemy_altitude(p.game, e), 1000000);
    play_end(&p);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enemy_follows_wherever_its_body_can_go),
        cmocka_unit_test(in_random_worlds_an_enemy_with_a_path_arrives),
        cmocka_unit_test(an_enemy_goes_round_a_harmful_floor),
        cmocka_unit_test(enemies_see_and_shoot_across_heights_and_through_portals),
        cmocka_unit_test(sight_passes_over_a_low_wall_unless_the_player_ducks),
        cmocka_unit_test(a_blow_does_not_reach_a_player_far_above),
        cmocka_unit_test(sight_and_sound_wake_an_enemy_at_the_far_end_of_a_portal),
        cmocka_unit_test(a_lift_carries_an_enemy_and_then_its_corpse_and_what_it_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
