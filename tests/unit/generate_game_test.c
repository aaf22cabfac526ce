// The parts of the game generator. tests/cli/test_new_game.py tests the games that it makes.
#include <string.h>

#include "generate/game/layout.h"
#include "support/counting_allocator.h"
#include "support/test.h"

static void every_prefab_is_a_walled_rectangle_that_fits_the_grid(void **state) {
    (void)state;
    for (int i = 0; i < prefab_count; i++) {
        const prefab *p = &prefab_table[i];
        const int depth = prefab_reach(p, 0), width = prefab_reach(p, 1);
        assert_in_range(MAX(depth, width), 3, p->roles == ROLE_ARENA ? ARENA_REACH : ROOM_REACH);
        for (int row = 0; row <= 2 * depth; row++) {
            assert_int_equal(strlen(p->rows[row]), 3 * (width + 1) + 2);
        }
        int prizes = 0;
        for (int ahead = -depth; ahead <= depth; ahead++) {
            for (int right = -width; right <= width; right++) {
                const prefab_cell c = prefab_at(p, ahead, right);
                const bool is_edge =
                    ahead * ahead == depth * depth || right * right == width * width;
                assert_true(!is_edge || strchr("#+HOIMT", c.symbol));
                assert_true(c.symbol != PREFAB_SOCKET || c.floor == 0 ||
                            c.floor == STEPS_PER_STOREY);
                prizes += c.symbol == SPOT_PRIZE;
            }
        }
        assert_int_equal(prizes, 1);
    }
}

// A start, a plain room and a goal may use all four walls. The others have only an entrance.
static void every_role_has_a_prefab_in_every_style(void **state) {
    (void)state;
    for (unsigned role = ROLE_START; role <= ROLE_ARENA; role *= 2) {
        for (unsigned style = STYLE_HALL; style <= STYLE_PALACE; style *= 2) {
            int found = 0;
            for (int i = 0; i < prefab_count; i++) {
                const prefab *p = &prefab_table[i];
                bool suits = (p->roles & role) && (p->styles & style);
                for (int turns = 0; turns < DIRECTION_COUNT; turns++) {
                    const bool is_used = role <= ROLE_GOAL || turns == 2;
                    suits &= !is_used || prefab_side(p, turns).symbol == PREFAB_SOCKET;
                }
                found += suits;
            }
            assert_true(found > 0);
        }
    }
}

static void a_mission_is_found_for_every_grid_and_number_of_rooms(void **state) {
    (void)state;
    rng random = {1};
    for (int columns = 2; columns <= MISSION_MAX_SIDE; columns++) {
        for (int rows = 2; rows <= MISSION_MAX_SIDE; rows++) {
            for (int rooms = 4; rooms <= (columns * rows * 9 + 9) / 10; rooms++) {
                mission m;
                mission_plan(&m, &random, columns, rows, rooms, rooms % 2);
                assert_int_equal(m.room_count, rooms);
            }
        }
    }
}

static void bad_recipes_are_refused(void **state) {
    (void)state;
    static const cub_game_recipe cases[] = {
        {.name = NULL},     {.name = ""},        {.name = "a\"b"},    {.name = "a/b"},
        {"a", .width = 34}, {"a", .height = 96}, {"a", .levels = 21},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cub_generated_game *game;
        assert_int_equal(cub_generated_game_create(&cases[i], &game), CUB_BAD_ARGUMENT);
        assert_null(game);
    }
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    bool was_refused = true;
    for (size_t request = 1; was_refused; request++) {
        counting_allocator counts = {.refuse = request};
        const cub_allocator allocator = counting_allocator_interface(&counts);
        const cub_game_recipe recipe = {"a", 35, 35, .levels = 2, .allocator = &allocator};
        cub_generated_game *game;
        const cub_status status = cub_generated_game_create(&recipe, &game);
        was_refused = counts.requests >= request;
        assert_int_equal(status, was_refused ? CUB_NO_MEMORY : CUB_OK);
        cub_generated_game_destroy(game);
        assert_int_equal(counts.live, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_prefab_is_a_walled_rectangle_that_fits_the_grid),
        cmocka_unit_test(every_role_has_a_prefab_in_every_style),
        cmocka_unit_test(a_mission_is_found_for_every_grid_and_number_of_rooms),
        cmocka_unit_test(bad_recipes_are_refused),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
