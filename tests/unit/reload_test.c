// What a live reload keeps of switches, gates and lifts.
#include "game/player/inventory.h"
#include "game/validate.h"
#include "internal/preview.h"
#include "support/game_fixture.h"
#include "support/test.h"

#define LEVER "TILE s switch texture=west.xpm sends=a|"
#define GATE "TILE G door texture=west.xpm receives=a"
#define GATED "|111111|sW0G01|111111"
#define SHAFT "|111111|1E0L01|111111||CEILINGS 1|......|.9999.|......"

typedef struct fixture {
    game_fixture play;
    cub_campaign *edited;
} fixture;

static cub_game *start(fixture *f, const char *scene) {
    *f = (fixture){0};
    play_start(&f->play, scene);
    return f->play.game;
}

// The map has gained `columns` at its left edge.
static void reload(fixture *f, const char *scene, int32_t columns) {
    memory_fs_put_scene(&f->play.memory_fs, scene);
    f->edited = memory_fs_load_campaign(&f->play.memory_fs);
    cub_game *game = f->play.game;
    assert_int_equal(columns ? cub_preview_reload(game, f->edited, columns, 0)
                             : cub_game_reload(game, f->edited, NULL),
                     CUB_OK);
    arena scratch = {.allocator = game->memory.allocator};
    assert_null(validate_game(game, &scratch));
    arena_release(&scratch);
}

static void end(fixture *f) {
    play_end(&f->play);
    cub_campaign_destroy(f->edited);
}

static void a_gate_stays_open_behind_the_player(void **state) {
    (void)state;
    static const struct {
        const char *scene;
        int32_t columns;
        bool is_on, is_open;
    } edits[] = {
        {LEVER GATE GATED, 0, true, true},
        {LEVER GATE "|11111111|11sW0G01|11111111", 2, true, true},
        {LEVER GATE "|111111|1W0G0s|111111", 0, false, true}, // the switch has moved
        {LEVER GATE "|111111|sWG001|111111", 0, true, false}, // the gate has
        {LEVER GATE " wait=1" GATED, 0, true, false},         // it now shuts by itself
        {"TILE s wall|TILE G door" GATED, 0, false, false},   // it is a plain door
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        fixture f;
        cub_game *game = start(&f, LEVER GATE GATED);
        play_hold(&f.play, 120, CUB_USE | CUB_BACK);
        reload(&f, edits[i].scene, edits[i].columns);
        play_hold(&f.play, 120, 0);
        assert_int_equal(player_position(game).x, 4800000 + edits[i].columns * CELL);
        assert_int_equal(game->scene->mechanisms.switches.count > 0 && game->switches[0],
                         edits[i].is_on);
        assert_int_equal(game->door_openings[0].now, edits[i].is_open ? CELL : 0);
        end(&f);
    }
}

static void a_lift_goes_on_with_its_rider(void **state) {
    (void)state;
    static const struct {
        const char *scene;
        int ticks;
        fixed top;
    } edits[] = {
        {"TILE L floor rises=2" SHAFT, 60, 2000000},  {"TILE L floor rises=2" SHAFT, 200, 2000000},
        {"TILE L floor rises=3" SHAFT, 200, 3000000}, {"TILE L floor rises=1" SHAFT, 200, 1000000},
        {"TILE L floor rises=0.5" SHAFT, 90, 500000},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        fixture f;
        cub_game *game = start(&f, "TILE L floor rises=2" SHAFT);
        assert_int_equal(cub_game_place(game, (cub_pose){3.5, 1.5, 90}), CUB_OK);
        play_hold(&f.play, edits[i].ticks, 0);
        const fixed before = player_altitude(game);
        reload(&f, edits[i].scene, 0);
        assert_true(before > 0 && player_altitude(game) >= before);
        play_hold(&f.play, 400, 0);
        assert_int_equal(player_altitude(game), edits[i].top);
        play_hold(&f.play, 400, CUB_FORWARD);
        assert_int_equal(game->lift_rises[0].now, 0);
        end(&f);
    }
}

static void a_lift_that_has_not_moved_follows_the_edit_and_is_still_a_way_out(void **state) {
    (void)state;
    fixture f;
    cub_game *game = start(&f, "TILE L floor rises=2" SHAFT);
    assert_int_equal(cub_game_place(game, (cub_pose){4.5, 1.5, 90}), CUB_OK);
    reload(&f, "TILE L floor rises=2 raised" SHAFT, 0);
    assert_int_equal(game->lift_rises[0].now, 2000000);
    assert_int_equal(player_position(game).x, 4500000);
    end(&f);
}

static void a_secret_gate_stays_found_unless_the_player_is_dead(void **state) {
    (void)state;
    static const char scene[] = LEVER GATE " secret|TILE X exit|111111|sW0GX1|111111";
    for (int is_dead = 0; is_dead < 2; is_dead++) {
        fixture f;
        cub_game *game = start(&f, scene);
        play_hold(&f.play, 60, CUB_USE);
        inventory_take_damage(game, (blow){.damage = is_dead ? FULL_HEALTH : 0});
        reload(&f, scene, 0);
        assert_int_equal(game->state->tally.secrets.found, !is_dead);
        assert_int_equal(game->switches[0], !is_dead);
        assert_int_equal(game->door_openings[0].now, is_dead ? 0 : CELL);
        end(&f);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gate_stays_open_behind_the_player),
        cmocka_unit_test(a_lift_goes_on_with_its_rider),
        cmocka_unit_test(a_lift_that_has_not_moved_follows_the_edit_and_is_still_a_way_out),
        cmocka_unit_test(a_secret_gate_stays_found_unless_the_player_is_dead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
