// Mechanisms that meet one another, enemies and death. After every tick the game is saved and
// restored, so each state on the way must be one that a save can hold.
#include "game/enemies/ai.h"
#include "game/player/inventory.h"
#include "support/game_fixture.h"
#include "support/test.h"

#define ENEMY "TILE g enemy texture=west.xpm speed=3"
#define PORTAL "TILE P portal link=a|"

typedef struct fixture {
    memory_fs disk;
    cub_campaign *campaign;
    cub_game *game;
} fixture;

static void start(fixture *f, const char *scene) {
    *f = (fixture){0};
    memory_fs_put_scene(&f->disk, scene);
    f->campaign = memory_fs_load_campaign(&f->disk);
    assert_int_equal(cub_campaign_start(f->campaign, &f->game), CUB_OK);
}

static void hold(fixture *f, int ticks, uint32_t buttons) {
    for (int i = 0; i < ticks; i++) {
        cub_game_step(f->game, &(cub_input){.buttons = buttons});
        cub_game *restored = play_save_and_restore(&f->disk, f->campaign, f->game);
        assert_int_equal(cub_game_hash(restored), cub_game_hash(f->game));
        cub_game_destroy(f->game);
        f->game = restored;
    }
}

static void place(fixture *f, double x, double y, double heading) {
    assert_int_equal(cub_game_place(f->game, (cub_pose){x, y, heading}), CUB_OK);
}

static void end(fixture *f) {
    cub_game_destroy(f->game);
    cub_campaign_destroy(f->campaign);
    memory_fs_clear(&f->disk);
}

static void one_whom_a_floor_kills_takes_nothing_from_it(void **state) {
    (void)state;
    fixture f;
    start(&f, ENEMY " drops=i|TILE i item texture=west.xpm health=9|TILE ~ floor damage=900|"
                    "1111111|1E00~g1|1111111");
    while (vec2_cell(f.game->enemies[0].at).x == 5) {
        hold(&f, 1, 0);
    }
    enemies_wound(f.game, &f.game->enemies[0], 1000);
    hold(&f, 70, CUB_FORWARD);
    assert_int_equal(f.game->state->phase, CUB_PHASE_DEAD);
    assert_false(f.game->is_taken[0]);
    end(&f);
}

static void an_enemy_that_teleports_onto_the_player_can_be_shot(void **state) {
    (void)state;
    fixture f;
    start(&f, ENEMY " damage=1|TILE t floor teleport=a|111111111|1E0t1t0g1|111111111");
    place(&f, 5.5, 1.5, 270);
    hold(&f, 1, 0);
    assert_int_equal(vec2_cell(player_position(f.game)).x, 3);
    enemies_wound(f.game, &f.game->enemies[0], 0);
    hold(&f, 150, 0);
    assert_true(vec2_is_within(f.game->enemies[0].at, player_position(f.game), CELL));
    assert_false(vec2_is_within(f.game->enemies[0].at, player_position(f.game), BODY_RADIUS));
    hold(&f, 60, CUB_FIRE);
    assert_int_equal(f.game->enemies[0].ai_state, DEAD);
    end(&f);
}

// Seen through the portal, a player who is behind its far end would seem to be in the enemy's way.
static void an_enemy_is_not_held_up_by_a_player_whom_it_no_longer_sees(void **state) {
    (void)state;
    fixture f;
    start(&f, ENEMY "|" PORTAL "11111111111111|1g000P1001P0W1|11111110111101|11111110000001|"
                    "11111111111111");
    hold(&f, 10, 0);
    assert_int_not_equal(f.game->enemies[0].seen_through, 0);
    place(&f, 8.5, 1.5, 0);
    hold(&f, 400, 0);
    assert_true(cub_game_player(f.game).health < FULL_HEALTH);
    end(&f);
}

static void an_enemy_that_is_shot_through_two_portals_comes_through_both(void **state) {
    (void)state;
    fixture f;
    start(&f, ENEMY " health=900|" PORTAL "TILE Q portal link=b|1111111111111|1E0P1P0Q1Q0g1|"
                    "1111111111111");
    hold(&f, 20, 0);
    assert_int_equal(f.game->enemies[0].ai_state, ASLEEP);
    hold(&f, 1, CUB_FIRE);
    assert_true(f.game->enemies[0].health < 900);
    hold(&f, 180, 0);
    assert_true(cub_game_player(f.game).health < FULL_HEALTH);
    end(&f);
}

static void a_teleporter_starts_the_lift_at_its_far_end_which_carries_the_dead(void **state) {
    (void)state;
    fixture f;
    start(&f, "TILE t floor teleport=a|TILE L floor teleport=a rises=2 speed=2|TILE X exit|"
              "11111111|1Et1L0X1|11111111||FLOORS 1|........|.....22.|........");
    hold(&f, 11, CUB_FORWARD);
    hold(&f, 20, 0);
    assert_in_range(player_altitude(f.game), CELL / 2, CELL);
    inventory_take_damage(f.game, (blow){.damage = FULL_HEALTH});
    hold(&f, 60, 0);
    assert_int_equal(player_altitude(f.game), 2 * CELL);
    hold(&f, 1, CUB_USE);
    assert_int_equal(f.game->state->phase, CUB_PHASE_PLAYING);
    assert_int_equal(f.game->lift_rises[0].now, 0);
    end(&f);
}

static void the_player_and_an_enemy_fall_down_a_deep_shaft(void **state) {
    (void)state;
    fixture f;
    start(&f, ENEMY " damage=1|1111111|1g0E001|1111111||FLOORS 4|.......|.yyy...|.......||"
                    "CEILINGS 4|.......|.zzzzz.|.......");
    hold(&f, 500, CUB_FORWARD);
    assert_int_equal(player_altitude(f.game), 0);
    assert_int_equal(f.game->enemies[0].altitude, 0);
    end(&f);
}

// Both ends face west, so the portal turns the cell's north edge into its south edge.
static void a_portal_can_be_entered_from_the_edge_of_a_cell(void **state) {
    (void)state;
    fixture f;
    start(&f, PORTAL "1111|1EP1|1111|10P1|1111");
    place(&f, 1.98, 1, 90);
    hold(&f, 10, CUB_FORWARD);
    assert_int_equal(vec2_cell(player_position(f.game)).y, 3);
    end(&f);
}

static void a_jump_through_a_portal_between_two_doors_lands_beyond_them(void **state) {
    (void)state;
    fixture f;
    start(&f, PORTAL "TILE D door|11111111111|1E0DP1PD001|11111111111||FLOORS 1|...........|"
                     ".......333.|...........");
    hold(&f, 240, CUB_FORWARD | CUB_USE | CUB_JUMP);
    hold(&f, 40, 0);
    assert_int_equal(player_position(f.game).x, 9800000);
    assert_int_equal(player_altitude(f.game), 3 * CELL);
    end(&f);
}

static void a_window_has_its_own_words_and_keeps_a_sign_out_of_reach(void **state) {
    (void)state;
    for (int has_words = 0; has_words < 2; has_words++) {
        fixture f;
        start(&f, has_words
                      ? "TILE ? wall says=A|TILE w window texture=west.xpm says=B|1111|1Ew?|1111"
                      : "TILE ? wall says=A|TILE w window texture=west.xpm|1111|1Ew?|1111");
        hold(&f, 10, CUB_FORWARD);
        hold(&f, 1, CUB_USE);
        assert_int_equal(f.game->state->words_tile, has_words ? 'w' : 0);
        end(&f);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_whom_a_floor_kills_takes_nothing_from_it),
        cmocka_unit_test(an_enemy_that_teleports_onto_the_player_can_be_shot),
        cmocka_unit_test(an_enemy_is_not_held_up_by_a_player_whom_it_no_longer_sees),
        cmocka_unit_test(an_enemy_that_is_shot_through_two_portals_comes_through_both),
        cmocka_unit_test(a_teleporter_starts_the_lift_at_its_far_end_which_carries_the_dead),
        cmocka_unit_test(the_player_and_an_enemy_fall_down_a_deep_shaft),
        cmocka_unit_test(a_portal_can_be_entered_from_the_edge_of_a_cell),
        cmocka_unit_test(a_jump_through_a_portal_between_two_doors_lands_beyond_them),
        cmocka_unit_test(a_window_has_its_own_words_and_keeps_a_sign_out_of_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
