// The proof that a game can be finished, against a search that tries every step and every pellet.
#include <stdlib.h>
#include <string.h>

#include "support/random_games.h"
#include "support/test.h"

static bool checker_warns(memory_fs *d) {
    const cub_reader reader = memory_fs_reader(d);
    cub_report *report;
    cub_scene *scene;
    assert_int_equal(cub_report_create(NULL, &report), CUB_OK);
    assert_int_equal(
        cub_scene_load("0.cub", &(cub_scene_options){.reader = &reader}, report, &scene), CUB_OK);
    bool warns = false;
    for (size_t i = 0; cub_report_finding(report, i); i++) {
        warns |= strcmp(cub_report_finding(report, i)->code, "exit-unreachable") == 0;
    }
    cub_scene_destroy(scene);
    cub_report_destroy(report);
    return warns;
}

typedef struct counts {
    int won, lost, missed;
} counts;

static counts compare(int most_pellets) {
    random_games *games = random_games_create();
    memory_fs d = {0};
    memory_fs_put_walls(&d);
    counts seen = {0};
    for (uint64_t seed = 1; seed <= (getenv("CUB3D_FULL") ? 2000 : 300); seed++) {
        bool can_be_won;
        if (!random_games_write(games, &d, &(rng){seed}, most_pellets, &can_be_won)) {
            continue;
        }
        const bool warns = checker_warns(&d);
        if (can_be_won && warns) {
            fail_msg("the game of seed %d can be won", (int)seed);
        }
        seen.won += can_be_won;
        seen.lost += !can_be_won;
        seen.missed += !can_be_won && !warns;
    }
    print_message("%d can be won, %d cannot, and %d of those get no warning\n", seen.won, seen.lost,
                  seen.missed);
    assert_true(seen.won > 50 && seen.lost > 50);
    memory_fs_clear(&d);
    random_games_destroy(games);
    return seen;
}

static void with_one_pellet_a_shot_the_verdict_is_exact(void **unused) {
    (void)unused;
    assert_int_equal(compare(1).missed, 0);
}

// The proof lets a shot's spare pellets hit an enemy that is met later.
static void with_more_pellets_it_errs_only_on_the_safe_side(void **unused) {
    (void)unused;
    const counts seen = compare(3);
    assert_true(seen.missed * 20 < seen.lost);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_one_pellet_a_shot_the_verdict_is_exact),
        cmocka_unit_test(with_more_pellets_it_errs_only_on_the_safe_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
