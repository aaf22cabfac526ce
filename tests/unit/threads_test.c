// Threads change nothing. The `thread` preset runs this under ThreadSanitizer too, which notices
// a race even when the pixels happen to come out right.
#include <pthread.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/macros.h"
#include "cub3d_internal.h"
#include "support/memory_fs.h"
#include "support/test.h"

// Several pieces each way, with a ragged last one.
enum { WIDTH = 275, HEIGHT = 150, FRAMES = 4, TICKS_PER_FRAME = 30 };

typedef struct session {
    const cub_scene *scene;
    uint32_t threads;
    uint32_t buttons;
    uint64_t hash; // of every frame and its depths, and of the game; 0 if it could not start
} session;

typedef struct photograph {
    uint32_t pixels[WIDTH * HEIGHT];
    float depths[WIDTH * HEIGHT];
} photograph;

static uint64_t film(cub_game *game, cub_renderer *renderer, uint32_t buttons, photograph *p) {
    const cub_frame frame = {.pixels = p->pixels, .lag = 0.5};
    uint64_t hash = HASH_START;
    for (int tick = 0; tick < FRAMES * TICKS_PER_FRAME; tick++) {
        cub_game_step(game, &(cub_input){.buttons = buttons});
        if (tick % TICKS_PER_FRAME == 0) {
            cub_renderer_draw_with(renderer, game, &frame,
                                   &(cub_draw_options){.depths = p->depths});
            cub_renderer_draw_overlay(renderer, game, &frame, &(cub_overlay){.minimap = true});
            hash = hash_span(hash, (span){(const char *)p, sizeof *p});
        }
    }
    return hash_number(hash, cub_game_hash(game));
}

// cmocka's assertions belong to the main thread, so there are none here.
static void *play(void *argument) {
    session *s = argument;
    photograph *p = malloc(sizeof *p);
    cub_game *game;
    cub_renderer *renderer;
    cub_game_create(s->scene, &game);
    cub_renderer_create(&(cub_renderer_options){WIDTH, HEIGHT, .threads = s->threads}, &renderer);
    s->hash = p && game && renderer ? film(game, renderer, s->buttons, p) : 0;
    cub_renderer_destroy(renderer);
    cub_game_destroy(game);
    free(p);
    return NULL;
}

static uint64_t hash_alone(const cub_scene *scene, uint32_t threads, uint32_t buttons) {
    session s = {scene, threads, buttons, 0};
    play(&s);
    assert_int_not_equal(s.hash, 0);
    return s.hash;
}

static cub_scene *load(const char *rest) {
    static const uint32_t pixels[] = {0xFF0000, 0xFF000000, 0x00FF00, 0x0000FF};
    memory_fs d = {0};
    memory_fs_put_xpm(&d, "a.xpm", 2, 2, pixels);
    cub_scene *scene = memory_fs_load(&d, rest);
    memory_fs_clear(&d);
    return scene;
}

static const char classic[] = "1111111|1E00001|1010101|1111111";
static const char world[] =
    "SKY a.xpm|FOG 9,9,30 9|AMBIENT 99,99,99|TILE , floor floor=a.xpm ceiling=sky|"
    "TILE t sprite texture=a.xpm light=255,170,80|TILE d door texture=a.xpm|"
    "TILE w item held weapon=bow view=a.xpm ammo=50|TILE g enemy texture=a.xpm missile=a.xpm|"
    "111111111|1E,td,,g1|1,g,10t,1|111111111";

static void a_renderer_draws_the_same_with_any_number(void **state) {
    (void)state;
    const char *const scenes[] = {classic, world};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        cub_scene *scene = load(scenes[i]);
        const uint32_t buttons = CUB_FORWARD | CUB_USE | CUB_FIRE;
        const uint64_t want = hash_alone(scene, 1, buttons);
        assert_int_equal(hash_alone(scene, 2, buttons), want);
        assert_int_equal(hash_alone(scene, 7, buttons), want);
        cub_scene_destroy(scene);
    }
}

static void two_games_share_a_scene(void **state) {
    (void)state;
    cub_scene *scene = load(world);
    session sessions[] = {{scene, 2, CUB_FORWARD | CUB_USE | CUB_FIRE, 0},
                          {scene, 3, CUB_TURN_RIGHT | CUB_FIRE, 0}};
    pthread_t players[COUNT_OF(sessions)];
    for (size_t i = 0; i < COUNT_OF(sessions); i++) {
        assert_int_equal(pthread_create(&players[i], NULL, play, &sessions[i]), 0);
    }
    for (size_t i = 0; i < COUNT_OF(sessions); i++) {
        assert_int_equal(pthread_join(players[i], NULL), 0);
    }
    for (size_t i = 0; i < COUNT_OF(sessions); i++) {
        assert_int_equal(sessions[i].hash, hash_alone(scene, 1, sessions[i].buttons));
    }
    assert_int_not_equal(sessions[0].hash, sessions[1].hash);
    cub_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_renderer_draws_the_same_with_any_number),
        cmocka_unit_test(two_games_share_a_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
