// Many enemies at once.
#include <stdio.h>

#include "game/doors.h"
#include "support/counting_allocator.h"
#include "support/memory_fs.h"
#include "support/random.h"
#include "support/test.h"

enum { SIDE = 48 };

static void write_arena(memory_fs *d) {
    static char lines[256 + SIDE * (SIDE + 1)];
    char *next =
        lines + sprintf(lines, "TILE g enemy texture=west.xpm damage=0 speed=8 hearing=32|"
                               "TILE s sprite texture=west.xpm solid|TILE D door wait=0.1|");
    rng r = {5};
    for (int y = 0; y < SIDE; y++, *next++ = '|') {
        for (int x = 0; x < SIDE; x++) {
            const bool is_edge = x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0;
            const bool is_middle = x == SIDE / 2 && y == SIDE / 2;
            *next++ = (char)(is_edge     ? '1'
                             : is_middle ? 'N'
                                         : "000000000000gggs1D"[rng_below(&r, 18)]);
        }
    }
    memory_fs_put_scene(d, lines);
}

static void assert_on_open_floor(const cub_game *game, const enemy *e) {
    const fixed inside = BODY_RADIUS * 7 / 10; // the corners of a square within the body
    for (int i = 0; i < 4; i++) {
        const cell c =
            vec2_cell(vec2_add(e->at, (vec2){i % 2 ? inside : -inside, i / 2 ? inside : -inside}));
        const tile *t = scene_tile(game->scene, c.x, c.y);
        assert_true(tile_is_walkable(t) && !t->solid);
        assert_true(t->kind != TILE_DOOR ||
                    game->door_openings[door_index(game, c)].now > CELL / 2);
    }
}

static void they_close_in_keep_out_of_walls_and_allocate_nothing(void **state) {
    (void)state;
    memory_fs d = {0};
    write_arena(&d);
    counting_allocator counter = {0};
    const cub_allocator allocator = counting_allocator_interface(&counter);
    const cub_reader reader = memory_fs_reader(&d);
    const cub_scene_options options = {.reader = &reader, .allocator = &allocator};
    cub_scene *scene;
    cub_game *game;
    assert_int_equal(cub_scene_load("maze.cub", &options, NULL, &scene), CUB_OK);
    assert_int_equal(cub_game_create(scene, &game), CUB_OK);
    const size_t requests = counter.requests;
    for (int tick = 0; tick < 900; tick++) {
        cub_game_step(game, &(cub_input){.buttons = CUB_FIRE | CUB_TURN_LEFT});
        for (uint32_t i = 0; i < scene->enemies.count; i++) {
            if (game->enemies[i].ai_state != DEAD) {
                assert_on_open_floor(game, &game->enemies[i]);
            }
        }
    }
    assert_int_equal(counter.requests, requests);
    uint32_t near = 0;
    for (uint32_t i = 0; i < scene->enemies.count; i++) {
        near += vec2_is_within(game->enemies[i].at, player_position(game), 8 * (fixed)CELL);
    }
    assert_true(near > scene->enemies.count * 2 / 3);
    assert_true(game->state->tally.enemies.found > 5);
    cub_game_destroy(game);
    cub_scene_destroy(scene);
    memory_fs_clear(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_close_in_keep_out_of_walls_and_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
