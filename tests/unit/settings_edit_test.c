#include "player/storage/settings_edit.h"

#include "support/random.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIRST "cub3D-settings 1\n"

static cub_settings read_valid(const char *text) {
    cub_settings s;
    assert_int_equal(cub_settings_read(text, strlen(text), "a", NULL, &s), CUB_OK);
    return s;
}

// A run that began with `loaded` has changed it to `changed`, while the file became `text`.
static char *store(const char *text, const char *loaded, const char *changed) {
    cub_settings merged = read_valid(text);
    const cub_settings before = read_valid(loaded);
    const cub_settings after = read_valid(changed);
    settings_merge(&merged, &before, &after);
    char *edited = settings_edit_text(text, &merged);
    const cub_settings meaning = read_valid(edited);
    assert_memory_equal(meaning.bindings, merged.bindings, sizeof merged.bindings);
    assert_true(meaning.fov == merged.fov);
    return edited;
}

static void assert_stored(const char *text, const char *loaded, const char *changed,
                          const char *expected) {
    char *edited = store(text, loaded, changed);
    assert_string_equal(edited, expected);
    free(edited);
}

static void only_the_changed_value_is_rewritten(void **state) {
    (void)state;
    assert_stored("# Mine.\r\ncub3D-settings 1\r\n\r\n  FOV 70 # wide\r\nsensitivity 2.50", "",
                  FIRST "fov 95",
                  "# Mine.\r\ncub3D-settings 1\r\n\r\n  FOV           95 # wide\r\n"
                  "sensitivity 2.50\r\n");
}

static void a_control_moves_without_undoing_another_edit(void **state) {
    (void)state;
    assert_stored(FIRST "bind use k l # mine\n", "", FIRST "bind left a k",
                  FIRST "bind use             l # mine\nbind left            a k\n");
}

static void a_freed_control_does_not_fall_back_to_its_default_action(void **state) {
    (void)state;
    assert_stored(FIRST "bind use a\n", FIRST "bind use a\n", FIRST "bind use\nbind left\n",
                  FIRST "bind use\nbind left\n");
}

static void a_file_without_statements_gets_them_all(void **state) {
    (void)state;
    char *edited = store("\xEF\xBB\xBF# Later.", "", FIRST "fov 95");
    assert_memory_equal(edited, "\xEF\xBB\xBF# Later.\n" FIRST, strlen(FIRST) + 12);
    free(edited);
}

// Some actions get up to six letters each, and no letter is used twice.
static void write_random_file(rng *r, char text[2048]) {
    int length = snprintf(text, 2048, FIRST "fov %u\n", 80 + rng_below(r, 2));
    uint32_t used = 0;
    for (cub_action action = 0; action < CUB_ACTION_COUNT; action++) {
        if (rng_below(r, 4) > 0) {
            continue;
        }
        length += snprintf(text + length, 64, "bind %s", cub_action_name(action));
        for (uint32_t count = rng_below(r, CUB_CONTROLS_PER_ACTION + 1); count > 0; count--) {
            const uint32_t letter = rng_below(r, 26);
            if (!(used >> letter & 1)) {
                length += snprintf(text + length, 8, " %c", (char)('a' + letter));
            }
            used |= 1U << letter;
        }
        length += snprintf(text + length, 8, "\n");
    }
}

static void any_three_versions_merge_into_a_valid_file(void **state) {
    (void)state;
    rng r = {19};
    for (int round = 0; round < 200; round++) {
        char texts[3][2048];
        for (size_t i = 0; i < 3; i++) {
            write_random_file(&r, texts[i]);
        }
        free(store(texts[0], texts[1], texts[2]));
        assert_stored(texts[0], texts[1], texts[1], texts[0]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_changed_value_is_rewritten),
        cmocka_unit_test(a_control_moves_without_undoing_another_edit),
        cmocka_unit_test(a_freed_control_does_not_fall_back_to_its_default_action),
        cmocka_unit_test(a_file_without_statements_gets_them_all),
        cmocka_unit_test(any_three_versions_merge_into_a_valid_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
