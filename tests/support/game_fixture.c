#include "support/game_fixture.h"

#include <stdlib.h>

#include "support/memory_sink.h"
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

cub_game *play_save_and_restore(memory_fs *d, cub_campaign *campaign, const cub_game *game) {
    memory_sink m = {0};
    assert_int_equal(cub_game_save(game, "a.save", memory_sink_open(&m)), CUB_OK);
    memory_fs_put(d, "a.save", m.text, m.size);
    free(m.text);
    const cub_reader reader = memory_fs_reader(d);
    cub_save *save;
    cub_game *restored;
    assert_int_equal(cub_save_load("a.save", &(cub_scene_options){.reader = &reader}, NULL, &save),
                     CUB_OK);
    assert_int_equal(cub_save_restore(save, campaign, NULL, &restored), CUB_OK);
    cub_save_destroy(save);
    return restored;
}
