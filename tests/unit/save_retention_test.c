#include "player/storage/save_retention.h"

#include "support/random.h"
#include "support/test.h"

#include <string.h>

enum { MOST_SAVES = 400 };

typedef struct folder {
    listed_save items[MOST_SAVES];
    save_list list;
    uint32_t last_number;
} folder;

static int make_folder(void **state) {
    folder *f = test_calloc(1, sizeof *f);
    f->list.items = f->items;
    *state = f;
    return 0;
}

static int free_folder(void **state) {
    test_free(*state);
    return 0;
}

// Saves and then prunes, as the program does. Returns the save's number.
static uint32_t add(folder *f, cub_slot_kind kind, uint32_t playthrough, uint32_t run,
                    uint32_t level, uint64_t ticks) {
    static const char *const paths[] = {"", "1", "2", "3", "4", "5", "6", "7", "8"};
    assert_true(f->list.count < MOST_SAVES);
    memmove(f->items + 1, f->items, f->list.count++ * sizeof *f->items);
    f->items[0] =
        (listed_save){.name = {++f->last_number, kind, playthrough, run},
                      .summary = {.level_path = paths[level], .level = level, .ticks = ticks}};
    bool is_kept[MOST_SAVES];
    for (size_t i = 0; i < f->list.count; i++) {
        is_kept[i] = save_is_kept(&f->list, i);
    }
    size_t count = 0;
    for (size_t i = 0; i < f->list.count; i++) {
        if (is_kept[i]) {
            f->items[count++] = f->items[i];
        }
    }
    f->list.count = count;
    return f->last_number;
}

static bool has(const folder *f, uint32_t number) {
    for (size_t i = 0; i < f->list.count; i++) {
        if (f->items[i].name.number == number) {
            return true;
        }
    }
    return false;
}

static void a_thousand_trials_leave_real_progress_and_few_files(void **state) {
    folder *f = *state;
    const uint32_t real[] = {
        add(f, CUB_SLOT_LEVEL_START, 1, 1, 2, 900), add(f, CUB_SLOT_MANUAL, 1, 1, 2, 950),
        add(f, CUB_SLOT_LEVEL_START, 1, 1, 3, 2000), add(f, CUB_SLOT_QUICK, 1, 1, 3, 2100),
        add(f, CUB_SLOT_AUTOMATIC, 1, 1, 3, 2500)};
    for (uint32_t run = 2; run < 1002; run++) {
        add(f, CUB_SLOT_LEVEL_START, run, run, 1, 0);
        add(f, CUB_SLOT_AUTOMATIC, run, run, 1, run * 37 % 500);
    }
    for (size_t i = 0; i < sizeof real / sizeof *real; i++) {
        assert_true(has(f, real[i]));
    }
    // Two files for each of the five latest trials, and of the four longest.
    assert_in_range(f->list.count, 5 + 2 * 5, 5 + 2 * 9);
}

static void a_run_replaces_its_own_quick_save_and_not_that_of_another(void **state) {
    folder *f = *state;
    const uint32_t theirs = add(f, CUB_SLOT_QUICK, 1, 1, 1, 10);
    for (uint64_t ticks = 20; ticks < 100; ticks++) {
        add(f, CUB_SLOT_QUICK, 1, 2, 1, ticks);
    }
    assert_true(has(f, theirs));
    assert_int_equal(f->list.count, 2);
}

static void going_back_to_an_early_level_keeps_the_furthest_save(void **state) {
    folder *f = *state;
    const uint32_t furthest = add(f, CUB_SLOT_AUTOMATIC, 1, 1, 7, 5000);
    for (uint32_t run = 1; run < 20; run++) {
        add(f, CUB_SLOT_AUTOMATIC, 1, run, 2, 9000 + run);
    }
    assert_true(has(f, furthest));
    assert_int_equal(f->list.count, 1 + 3);
}

static void a_faulty_save_stays_and_takes_no_place(void **state) {
    folder *f = *state;
    const uint32_t damaged = add(f, CUB_SLOT_QUICK, 1, 1, 8, 10);
    char fault[] = "cut short";
    f->items[0] = (listed_save){.name = f->items[0].name, .fault = fault};
    add(f, CUB_SLOT_QUICK, 1, 1, 1, 20);
    add(f, CUB_SLOT_QUICK, 1, 1, 1, 30);
    assert_true(has(f, damaged));
    assert_int_equal(f->list.count, 2);
}

static void any_play_keeps_the_latest_save_and_every_level_reached(void **state) {
    folder *f = *state;
    rng r = {19};
    uint32_t starts[9] = {0};
    for (uint32_t step = 0; step < 600; step++) {
        const cub_slot_kind kind = (cub_slot_kind)(CUB_SLOT_QUICK + rng_below(&r, 3));
        const uint32_t level = 1 + rng_below(&r, 8);
        const uint32_t playthrough = 1 + rng_below(&r, 1 + step / 20);
        const uint32_t number = add(f, kind, playthrough, 1 + step / 4, level, rng_below(&r, 99));
        assert_true(has(f, number));
        starts[level] = kind == CUB_SLOT_LEVEL_START ? number : starts[level];
        for (size_t i = 1; i <= 8; i++) {
            assert_true(starts[i] == 0 || has(f, starts[i]));
        }
        // Ten playthroughs, with four saves of each of three kinds, and eight levels.
        assert_in_range(f->list.count, 1, 10 * 4 * 3 + 8);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, make_folder, free_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_thousand_trials_leave_real_progress_and_few_files),
        TEST(a_run_replaces_its_own_quick_save_and_not_that_of_another),
        TEST(going_back_to_an_early_level_keeps_the_furthest_save),
        TEST(a_faulty_save_stays_and_takes_no_place),
        TEST(any_play_keeps_the_latest_save_and_every_level_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
