#include "support/game_fixture.h"

#include "support/test.h"

void play_start(game_fixture *p, const char *rest) {
    p->scene = memory_fs_load(&p->memory_fs, rest);
    assert_int_equal(cub_game_create(p->scene, &p->game), CUB_OK);
}

void play_hold(game_fixture *p, int ticks, uint32_t buttons) {
    for (int i = 0; i < ticks; i++) {
        cub_game_step(p->game, &(cub_input){.buttons = buttons});
    }
}

void play_end(game_fixture *p) {
    cub_game_destroy(p->game);
    cub_scene_destroy(p->scene);
    memory_fs_clear(&p->memory_fs);
}
