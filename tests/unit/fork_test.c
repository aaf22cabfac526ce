// A renderer's threads do not survive a fork, and the child must not wait for them.
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cub3d.h"
#include "support/game_fixture.h"
#include "support/test.h"

enum { WIDTH = 300, HEIGHT = 100, ROUNDS = 20, SECONDS_TO_GIVE_UP = 60 };

typedef struct frame {
    uint32_t pixels[WIDTH * HEIGHT];
} frame;

static bool draws(cub_renderer *renderer, const cub_game *game, const frame *want) {
    frame got = {{0}};
    cub_renderer_draw(renderer, game, &(cub_frame){.pixels = got.pixels});
    return memcmp(&got, want, sizeof got) == 0;
}

static void fork_after_drawing(bool child_draws) {
    game_fixture p = {0};
    play_start(&p, "11111|10001|1E001|11111");
    cub_renderer *renderer;
    const cub_renderer_options options = {.width = WIDTH, .height = HEIGHT, .threads = 4};
    assert_int_equal(cub_renderer_create(&options, &renderer), CUB_OK);
    frame want;
    cub_renderer_draw(renderer, p.game, &(cub_frame){.pixels = want.pixels});
    for (int round = 0; round < ROUNDS; round++) {
        const pid_t child = fork();
        if (child == 0) {
            alarm(SECONDS_TO_GIVE_UP);
            const bool is_right = !child_draws || draws(renderer, p.game, &want);
            cub_renderer_destroy(renderer);
            _exit(is_right ? EXIT_SUCCESS : EXIT_FAILURE);
        }
        int status = -1;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_int_equal(status, 0);
        assert_true(draws(renderer, p.game, &want));
    }
    cub_renderer_destroy(renderer);
    play_end(&p);
}

static void the_child_can_destroy_a_renderer(void **state) {
    (void)state;
    fork_after_drawing(false);
}

static void the_child_draws_the_same_frame(void **state) {
    (void)state;
    fork_after_drawing(true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_child_can_destroy_a_renderer),
        cmocka_unit_test(the_child_draws_the_same_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
