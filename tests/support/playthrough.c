#include "support/playthrough.h"

#include "support/test.h"

void play_start(playthrough *p, const char *rest) {
    p->scene = disk_load(&p->disk, rest);
    assert_int_equal(cub_game_create(p->scene, &p->game), CUB_OK);
}

void play_hold(playthrough *p, int ticks, uint32_t buttons) {
    for (int i = 0; i < ticks; i++) {
        cub_game_step(p->game, &(cub_input){.buttons = buttons});
    }
}

void play_end(playthrough *p) {
    cub_game_destroy(p->game);
    cub_scene_destroy(p->scene);
    disk_clear(&p->disk);
}
